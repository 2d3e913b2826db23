import { flood } from '../distances.ts';
import { randomCell, type Carving } from '../generators/generator.ts';
import { grow, type Point } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import { NO_CELL } from '../grid/layout.ts';

type Ends = readonly [start: number, goal: number];

/** The ways to place the start and the goal, by id. The first is the default. */
export const endings = {
  corners({ grid }: Carving): Ends {
    const start = nearest(grid, grid.layout.ends[0], NO_CELL);
    return [start, nearest(grid, grid.layout.ends[1], start)];
  },

  /** In a perfect maze, whatever lies farthest from any cell is an end of the longest path. */
  farthest(carving: Carving): Ends {
    const farthestFrom = (from: number): number =>
      flood(carving, [from]).order.findLast((cell) => isFree(carving.grid, cell, from))!;
    const start = farthestFrom(randomEnd(carving, NO_CELL));
    return [start, farthestFrom(start)];
  },

  random(carving: Carving): Ends {
    const start = randomEnd(carving, NO_CELL);
    return [start, randomEnd(carving, start)];
  },
};

/** Nobody can stop on a crossing. Its passages lead on to plain cells, so there are always two. */
function isFree(grid: Grid, cell: number, taken: number): boolean {
  return cell !== taken && grid.has(cell) && !grid.plan.crossings?.[cell];
}

function randomEnd(carving: Carving, taken: number): number {
  let cell = randomCell(carving);
  while (!isFree(carving.grid, cell, taken)) cell = randomCell(carving);
  return cell;
}

/** Squared distances closer than this are a tie, so that rounding never decides one. */
const TIE = 1e-6;

/** The free cell nearest to a point; of several, the lowest. Looks in ever larger boxes. */
function nearest(grid: Grid, { x, y }: Point, taken: number): number {
  let best = NO_CELL;
  let least = Infinity;
  const consider = (first: number, end: number): void => {
    for (let cell = first; cell < end; cell++) {
      if (!isFree(grid, cell, taken)) continue;
      const centre = grid.layout.centre(cell);
      const squared = (centre.x - x) * (centre.x - x) + (centre.y - y) * (centre.y - y);
      if (squared < least + (cell < best ? TIE : -TIE)) [best, least] = [cell, squared];
    }
  };
  for (let reach = 1; ; reach *= 2) {
    grid.layout.spans(grow({ left: x, top: y, right: x, bottom: y }, reach), consider);
    if (least + TIE < reach * reach) return best;
  }
}
