import { flood } from '../distances.ts';
import type { Search } from './solver.ts';

/** Beyond this many goals, measuring from all at once beats measuring to each in turn. */
const FEW_GOALS = 8;

/** The moves from a cell to the nearest goal if no wall were in the way: never too many. */
export function estimator({ grid, goals }: Search): (cell: number) => number {
  if (goals.length === 0 || goals.length > FEW_GOALS) {
    const { distances } = flood({ grid, passages: grid.openField() }, goals);
    return (cell) => Math.max(0, distances[cell]);
  }
  return (cell) => {
    let least = grid.distance(cell, goals[0]);
    for (let nth = 1; nth < goals.length; nth++) {
      least = Math.min(least, grid.distance(cell, goals[nth]));
    }
    return least;
  };
}
