import { InputError } from '../../core/errors.ts';
import { isPlainSquares } from '../../core/grid/diagonals.ts';
import { hasSlot } from '../../core/grid/slots.ts';
import { EAST, SOUTH } from '../../core/grid/square.ts';
import type { Maze } from '../../core/maze.ts';
import { traceWall } from '../../draw/surface.ts';
import { say } from '../../messages/phrase.ts';
import { rounded } from './graph.ts';
import { flatPen } from './picture/raster.ts';

/** A straight piece of wall, in the units of a graph's centres. */
export type Segment = [x1: number, y1: number, x2: number, y2: number];

/** The pieces of a curved wall stray from it by about a hundredth of a cell. */
const CURVE_SCALE = 10;

/**
 * Rows of tiles, each with its cost or 0 for a wall. Unless the maze is of tiles already, the walls
 * between its cells take a tile too, and a doorway costs as the cheaper of its two cells does.
 * @throws InputError unless the cells are square and free of crossings.
 */
export function costRows({ grid, passages, costs }: Maze): number[][] {
  if (!isPlainSquares(grid)) throw new InputError(say.arrays.needsSquares());
  const { columns, rows, solid } = grid.plan;
  const tileOf = (index: number): number => (solid ? index : 2 * index + 1);
  const costOf = (cell: number): number => costs?.[cell] ?? 1;
  const walls = Array.from({ length: tileOf(columns) }, () => 0);
  const tiles = Array.from({ length: tileOf(rows) }, () => walls.slice());
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.has(cell)) continue;
    const [x, y] = [tileOf(cell % columns), tileOf(Math.floor(cell / columns))];
    tiles[y][x] = costOf(cell);
    if (solid) continue;
    if (hasSlot(passages[cell], EAST)) tiles[y][x + 1] = Math.min(costOf(cell), costOf(cell + 1));
    if (hasSlot(passages[cell], SOUTH))
      tiles[y + 1][x] = Math.min(costOf(cell), costOf(cell + columns));
  }
  return tiles;
}

/** Every wall once, the border too. A bridge has its two rails, under which the tunnel runs. */
export function wallSegments({ grid, passages }: Maze): Segment[] {
  const { layout } = grid;
  const segments: Segment[] = [];
  const pen = flatPen((from, to) => {
    const segment = [from.x, from.y, to.x, to.y].map(rounded) as Segment;
    // An arc begins with a line to where the pen already is.
    if (segment[0] !== segment[2] || segment[1] !== segment[3]) segments.push(segment);
  }, CURVE_SCALE);
  for (let cell = 0; cell < grid.size; cell++) {
    for (let slot = 0; grid.has(cell) && slot < layout.sides(cell); slot++) {
      const other = grid.neighbour(cell, slot);
      const shared = other > cell || (other < cell && other !== layout.neighbour(cell, slot));
      if (shared || hasSlot(passages[cell], slot)) continue;
      traceWall(pen, layout, cell, slot);
    }
  }
  return segments;
}
