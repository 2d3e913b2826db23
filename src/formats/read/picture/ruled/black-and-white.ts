// Any black-and-white picture can be taken for tiles, but a drawing in lines should not be.
import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import type { Corrections, PictureReading } from '../reading.ts';
import { exactFit, type ExactTiles } from './exact.ts';
import { isTree } from './fit.ts';
import { solveFit, type Solved } from './read.ts';
import { hasNarrowCorridors } from './tile-shapes.ts';

/** With tiles of so many pixels, or so few tiles a side, a picture was made tile by tile. */
const [COARSE_TILE, FEW_TILES] = [3, 64];
/** Where so much of the floor is joined, none of it is a margin round a maze. */
const ALL_JOINED = 0.9;
/** So many cells do not fit a map of rooms by chance. */
const MANY_CELLS = 36;

/** `look` reads the picture by sight, which plain tiles are spared. */
export function readBlackAndWhite(
  tiles: ExactTiles,
  corrections: Corrections,
  look: () => PictureReading,
): PictureReading {
  const { columns, rows, scale, walls } = tiles;
  const asTiles = (): Solved =>
    solveFit(exactFit(tiles, corrections.touches), { ...walls, walls }, corrections);
  const seen = hasNarrowCorridors(tiles) ? undefined : unlessRefused(look);
  if (!seen) return asTiles().reading;

  const maze = seen.ruled?.maze;
  const isUnlike = seen.doubts.some(({ code }) => code === say.seeing.unlikeMaze().code);
  const hasCells = maze && !maze.grid.plan.solid && !isUnlike;
  if (hasCells && (maze.grid.cellCount >= MANY_CELLS || isTree(maze))) return seen;
  const isCoarse = scale >= COARSE_TILE || Math.max(columns, rows) <= FEW_TILES;
  if (isCoarse || (maze && isUnlike)) return asTiles().reading;
  if (seen.from && seen.to) return seen;
  const { reading, joined } = asTiles();
  return joined >= ALL_JOINED ? reading : seen;
}

function unlessRefused(look: () => PictureReading): PictureReading | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
