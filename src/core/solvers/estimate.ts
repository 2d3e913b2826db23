import { flood } from '../distances.ts';
import type { Grid } from '../grid/grid.ts';
import type { HeuristicId } from './tuning.ts';

/** √2, rounded up to 26 binary places. Sums of it are exact, so equal ways tie as they should. */
export const SLANT = Math.ceil(Math.SQRT2 * (1 << 26)) / (1 << 26);

/** Beyond this many goals, measuring from all at once beats measuring to each in turn. */
const FEW_GOALS = 8;

const LENGTHS = {
  euclidean: (across: number, down: number) => Math.sqrt(across * across + down * down),
  octile: (across: number, down: number) =>
    Math.max(across, down) + (SLANT - 1) * Math.min(across, down),
};

/** The way from a cell to the nearest goal over open ground. On any shape, Manhattan counts moves. */
export function estimator(
  grid: Grid,
  goals: readonly number[],
  heuristic: HeuristicId,
): (cell: number) => number {
  if (goals.length === 0 || goals.length > FEW_GOALS) {
    const { distances } = flood({ grid, passages: grid.openField() }, goals);
    // No straight line is shorter than this share of its moves.
    const share = heuristic === 'manhattan' ? 1 : SLANT / 2;
    return (cell) => share * Math.max(0, distances[cell]);
  }
  const distance = measure(grid, heuristic);
  return (cell) => {
    let least = distance(cell, goals[0]);
    for (let nth = 1; nth < goals.length; nth++)
      least = Math.min(least, distance(cell, goals[nth]));
    return least;
  };
}

function measure(grid: Grid, heuristic: HeuristicId): (from: number, to: number) => number {
  if (heuristic === 'manhattan') return (from, to) => grid.distance(from, to);
  const { columns, crossings } = grid.plan;
  const length = LENGTHS[heuristic];
  // A tunnel covers two cells in one move.
  const share = crossings?.some(Boolean) ? 0.5 : 1;
  return (from, to) => {
    const down = Math.floor(from / columns) - Math.floor(to / columns);
    return share * length(Math.abs(from - to - down * columns), Math.abs(down));
  };
}
