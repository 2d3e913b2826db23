import { InputError } from '../../../core/errors.ts';
import { solveFreely } from './free/solve.ts';
import { see } from './ink/see.ts';
import type { Corrections, PictureReading, Pixels } from './reading.ts';
import { exactFit, exactTiles, type ExactTiles } from './ruled/exact.ts';
import { readRuled, solveFit } from './ruled/read.ts';
import { hasNarrowCorridors } from './ruled/tile-shapes.ts';

type Progress = (share: number) => void;

/** With tiles of so many pixels, or so few tiles a side, a picture was made tile by tile. */
const [COARSE_TILE, FEW_TILES] = [3, 64];
/** Where so much of the floor is joined, none of it is a margin round a maze. */
const ALL_JOINED = 0.9;
/** So many cells do not fit a map of rooms by chance. */
const MANY_CELLS = 36;

/**
 * Finds the maze in a picture, and the route through it. Progress runs from 0 to 1.
 * @throws InputError where the picture holds no maze.
 */
export function readPixels(
  pixels: Pixels,
  corrections: Corrections = {},
  onProgress: Progress = () => {},
): PictureReading {
  onProgress(0);
  const tiles = exactTiles(pixels);
  const look = (): PictureReading => readBySight(pixels, corrections, onProgress);
  const reading = tiles ? readBlackAndWhite(tiles, corrections, look) : look();
  onProgress(1);
  return reading;
}

function readBySight(
  pixels: Pixels,
  corrections: Corrections,
  onProgress: Progress,
): PictureReading {
  const sight = see(pixels, corrections.touches, corrections.from);
  onProgress(0.5);
  const ruled = readRuled(sight, corrections, pixels);
  if (ruled) return ruled;
  onProgress(0.7);
  return solveFreely(sight, corrections);
}

/** Any such picture can be taken for tiles, but a drawing in lines should not be. */
function readBlackAndWhite(
  tiles: ExactTiles,
  corrections: Corrections,
  look: () => PictureReading,
): PictureReading {
  const asTiles = (): ReturnType<typeof solveFit> =>
    solveFit(
      exactFit(tiles, corrections.touches),
      { ...tiles.walls, walls: tiles.walls },
      corrections,
    );
  if (hasNarrowCorridors(tiles)) return asTiles().reading;
  let seen: PictureReading;
  try {
    seen = look();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return asTiles().reading;
  }
  const grid = seen.ruled?.maze.grid;
  if (grid && !grid.plan.solid && (seen.doubts.length === 0 || grid.cellCount >= MANY_CELLS))
    return seen;
  if (tiles.scale >= COARSE_TILE || Math.max(tiles.columns, tiles.rows) <= FEW_TILES)
    return asTiles().reading;
  if (seen.from && seen.to) return seen;
  const { reading, joined } = asTiles();
  return joined >= ALL_JOINED ? reading : seen;
}
