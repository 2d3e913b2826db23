import { solveFreely } from './free/solve.ts';
import { see } from './ink/see.ts';
import type { Corrections, PictureReading, Pixels } from './reading.ts';
import { readBlackAndWhite } from './ruled/black-and-white.ts';
import { exactTiles } from './ruled/exact.ts';
import { readRuled } from './ruled/read.ts';

type Progress = (share: number) => void;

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
