import type { Point } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';

/** In moves. It bounds the cost in an open room. */
const RANGE = 24;
/** A view narrower than this only grazes a corner. */
const SLIVER = 1e-6;

/** The directions from the eye between two rays, going clockwise. */
interface Wedge {
  readonly from: Point;
  readonly to: Point;
}

/**
 * The cells that a straight line from the centre of a cell reaches without meeting a wall, that
 * cell first. Each open side is a window that narrows the view of what lies behind it.
 */
export function inSight({ grid, passages }: Maze, origin: number, range = RANGE): number[] {
  const { layout } = grid;
  const eye = layout.centre(origin);
  const seen = new Set([origin]);

  const rayTo = (cell: number, corner: number): Point => {
    const { x, y } = layout.corner(cell, corner % layout.sides(cell));
    return { x: x - eye.x, y: y - eye.y };
  };
  const lookOutOf = (cell: number, left: number, wedge?: Wedge): void => {
    for (const slot of slotsOf(passages[cell])) {
      const side = { from: rayTo(cell, slot), to: rayTo(cell, slot + 1) };
      const through = wedge ? overlap(wedge, side) : side;
      if (wedge && turn(through.from, through.to) < SLIVER) continue;
      const next = grid.neighbour(cell, slot);
      // The two differ at a tunnel, where the bridge above it is in sight too.
      seen.add(layout.neighbour(cell, slot)).add(next);
      if (left > 1) lookOutOf(next, left - 1, through);
    }
  };
  lookOutOf(origin, range);
  return [...seen];
}

function overlap(one: Wedge, other: Wedge): Wedge {
  return {
    from: turn(one.from, other.from) > 0 ? other.from : one.from,
    to: turn(other.to, one.to) > 0 ? other.to : one.to,
  };
}

/** Positive where `to` lies clockwise of `from`. */
function turn(from: Point, to: Point): number {
  return from.x * to.y - from.y * to.x;
}
