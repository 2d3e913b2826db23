import { doorOf, linkTo } from '../core/grid/diagonals.ts';
import { between, type Pen, type Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { NO_SLOT } from '../core/grid/slots.ts';

/** A thread's course through one cell: where it begins, then a control point and an end for each curve. */
export type Strand = readonly Point[];
/** A strand of one curve. Only a thread that turns back needs two. */
export type Bend = readonly [from: Point, control: Point, to: Point];

export function threadWidth(grid: Grid): number {
  return 0.38 * grid.layout.inradius;
}

/** The curve from one door of a cell to another. `NO_SLOT` ends it at the centre. */
export function bendThrough(grid: Grid, cell: number, entry: number, exit: number): Bend {
  const centre = grid.layout.centre(cell);
  const from = entry === NO_SLOT ? centre : doorOf(grid, cell, entry);
  const to = exit === NO_SLOT ? centre : doorOf(grid, cell, exit);
  return [from, entry === NO_SLOT || exit === NO_SLOT ? between(from, to, 0.5) : centre, to];
}

/** The curves of a thread along a path of cells. */
export function bendsAlong(grid: Grid, path: readonly number[]): Bend[] {
  return path.map((cell, index) => {
    const entry = index > 0 ? linkTo(grid, cell, path[index - 1]) : NO_SLOT;
    const exit = index < path.length - 1 ? linkTo(grid, cell, path[index + 1]) : NO_SLOT;
    return bendThrough(grid, cell, entry, exit);
  });
}

/** Draws the bends of strands one after another, lifting the pen only where they do not meet: under a bridge. */
export function traceBends(pen: Pen, strands: readonly Strand[]): void {
  let last: Point | undefined;
  for (const points of strands) {
    const from = points[0];
    const meets = last && Math.abs(last.x - from.x) + Math.abs(last.y - from.y) < 1e-6;
    if (!meets) pen.moveTo(from.x, from.y);
    for (let at = 1; at < points.length; at += 2) {
      pen.quadraticCurveTo(points[at].x, points[at].y, points[at + 1].x, points[at + 1].y);
    }
    last = points[points.length - 1];
  }
}
