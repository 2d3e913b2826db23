import { solveFreely } from './free/solve.ts';
import { see } from './ink/see.ts';
import type { Corrections, PictureReading, Pixels } from './reading.ts';

/**
 * Finds the maze in a picture, and the route through it. Progress runs from 0 to 1.
 * @throws InputError where the picture holds no maze.
 */
export function readPixels(
  pixels: Pixels,
  corrections: Corrections = {},
  onProgress?: (share: number) => void,
): PictureReading {
  onProgress?.(0);
  const sight = see(pixels, corrections.touches);
  onProgress?.(0.5);
  return solveFreely(sight, corrections);
}
