import { isPlainSquares } from '../grid/diagonals.ts';
import type { Grid } from '../grid/grid.ts';
import { spreadOver } from './spread.ts';
import type { HeuristicId } from './tuning.ts';

/** √2, rounded up to 26 binary places. Sums of it are exact, so equal ways tie as they should. */
export const SLANT = Math.ceil(Math.SQRT2 * (1 << 26)) / (1 << 26);

/** Beyond this many goals, measuring from all at once beats measuring to each in turn. */
const FEW_GOALS = 8;

const LENGTHS = {
  manhattan: (across: number, down: number) => across + down,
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
    const spread = spreadOver(grid);
    // No straight line is shorter than this share of its moves.
    const share = heuristic === 'manhattan' ? 1 : SLANT / 2;
    return (cell) => share * spread.movesTo(goals, cell);
  }
  const measures = goals.map((goal) => measureTo(grid, goal, heuristic));
  if (measures.length === 1) return measures[0];
  return (cell) => {
    let least = Infinity;
    for (const measure of measures) least = Math.min(least, measure(cell));
    return least;
  };
}

function measureTo(grid: Grid, goal: number, heuristic: HeuristicId): (cell: number) => number {
  const plain = grid.plan.shape === 'square' && !grid.plan.crossings;
  if (heuristic === 'manhattan' && !plain) return (cell) => grid.distance(cell, goal);
  const { columns } = grid.plan;
  const [goalColumn, goalRow] = [goal % columns, Math.floor(goal / columns)];
  const length = LENGTHS[heuristic];
  // A tunnel covers two cells in one move.
  const share = isPlainSquares(grid) ? 1 : 0.5;
  return (cell) => {
    const row = (cell / columns) | 0;
    return share * length(Math.abs(cell - row * columns - goalColumn), Math.abs(row - goalRow));
  };
}
