import { NO_CELL } from '../core/grid/layout.ts';
import { hasSlot, slotsOf } from '../core/grid/slots.ts';
import type { Board } from '../core/trace/board.ts';

/** From this many pixels a cell, there is room for a wall beside a floor. */
const WALLS_FROM = 2;
const WALL_INK = 0.7;
const LONG_WALL_INK = 0.5;
/** A wall counts as long where it runs on for this many pixels. Chance alone makes none. */
const LONG_WALL = 18;
/** The ink that each closed side adds. Unequal, so that a maze's grain shows. */
const SIDE_INK = [0.2, 0, 0.08, 0, 0.02, 0.02];
const GRAIN = Array.from({ length: 64 }, (_, open) =>
  SIDE_INK.reduce((ink, share, slot) => ink + (hasSlot(open, slot) ? 0 : share), -0.04),
);

/**
 * How much of the wall's colour the pixel at `x`, `y` takes, whose middle lies in `cell`.
 * `before` and `above` are the cells of the pixels to its left and over it.
 */
export type Shader = (cell: number, x: number, y: number, before: number, above: number) => number;

/** Shows walls that are too small to draw as lines, at `scale` pixels to the maze's unit. */
export function wallShader(board: Board, scale: number): Shader {
  return scale < WALLS_FROM ? grainShader(board, scale) : edgeShader(board);
}

/** A pixel is a wall where no passage joins its cell to that of the pixel before or above it. */
function edgeShader({ grid, passages }: Board): Shader {
  const parted = (cell: number, other: number): boolean =>
    other !== cell && !slotsOf(passages[cell]).some((slot) => grid.neighbour(cell, slot) === other);
  return (cell, _x, _y, before, above) =>
    parted(cell, before) || parted(cell, above) ? WALL_INK : 0;
}

/** Walks each pixel's diagonal, which meets every row and column in it, and so every long wall. */
function grainShader({ grid, passages }: Board, scale: number): Shader {
  const samples = Math.ceil(1 / scale);
  const isLong = (cell: number, side: number, along: number): boolean => {
    const stride = (grid.neighbour(cell, along) - cell) * samples;
    for (let pixel = 0, at = cell; pixel < LONG_WALL; pixel++, at += stride) {
      if (!grid.has(at) || hasSlot(passages[at], side)) return false;
    }
    return stride !== 0;
  };
  return (middle, x, y) => {
    for (let sample = 0; sample < samples; sample++) {
      const within = (sample + 0.5) / samples;
      const cell = grid.cellAt((x + within) / scale, (y + within) / scale);
      if (cell !== NO_CELL && (isLong(cell, 0, 1) || isLong(cell, 1, 2))) return LONG_WALL_INK;
    }
    return Math.max(0, GRAIN[passages[middle]]);
  };
}
