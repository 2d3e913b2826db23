// Any black-and-white picture can be taken for tiles, but a drawing in lines should not be.
import { say } from '../../../../messages/phrase.ts';
import { copyOf } from '../../../masks/mask.ts';
import { unlessRefused } from '../../../refusals.ts';
import { applyTouches } from '../ink/touches.ts';
import type { Reader } from '../read.ts';
import type { Corrections, PictureReading } from '../reading.ts';
import { exactFit, type ExactTiles } from './exact.ts';
import { isTree } from './fit.ts';
import { solveFit } from './read.ts';
import { hasLumps, isMadeOfTiles, isSpeckled } from './tile-shapes.ts';

/** With tiles of so many pixels, or so few tiles a side, a picture was made tile by tile. */
const [COARSE_TILE, FEW_TILES] = [3, 64];
/** Where so much of the floor is joined, none of it is a margin round a maze. */
const ALL_JOINED = 0.9;
/** So many cells do not fit a map of rooms by chance. */
const MANY_CELLS = 36;

/** The untouched picture decides between tiles and sight, so that no correction changes that. */
export function blackAndWhiteReader(tiles: ExactTiles, bySight: Reader): Reader {
  if (isDrawing(tiles, bySight)) return bySight;
  return (corrections = {}) => readAsTiles(tiles, corrections);
}

function readAsTiles(tiles: ExactTiles, corrections: Corrections): PictureReading {
  const { from, to, touches = [] } = corrections;
  const walls = touches.length > 0 ? { ...copyOf(tiles.walls), scale: 1 } : tiles.walls;
  applyTouches(walls, touches, 1);
  const { reading } = solveFit(exactFit(tiles, touches), { ...walls, walls }, corrections);
  const isCode = !(from && to) && isSpeckled(tiles);
  // A copy would ask for the route.
  return Object.assign(reading, { isFlat: true, doubts: isCode ? [say.seeing.unlikeMaze()] : [] });
}

function isDrawing(tiles: ExactTiles, bySight: Reader): boolean {
  const { columns, rows, scale, walls } = tiles;
  const seen = isMadeOfTiles(tiles) ? undefined : unlessRefused(bySight);
  if (!seen) return false;

  const maze = seen.ruled?.maze;
  const isUnlike = seen.doubts.some(({ code }) => code === say.seeing.unlikeMaze().code);
  const isClear = seen.doubts.length === 0 && seen.from && seen.to;
  if ((!isClear || (!maze && Math.min(columns, rows) <= FEW_TILES)) && hasLumps(tiles))
    return false;
  const hasCells = maze && !maze.grid.plan.solid && !isUnlike;
  if (hasCells && (maze.grid.cellCount >= MANY_CELLS || isTree(maze))) return true;
  const isCoarse = scale >= COARSE_TILE || Math.max(columns, rows) <= FEW_TILES;
  if (isCoarse || (maze && isUnlike)) return false;
  if (seen.from && seen.to) return true;
  return solveFit(exactFit(tiles), { ...walls, walls }, {}).joined() < ALL_JOINED;
}
