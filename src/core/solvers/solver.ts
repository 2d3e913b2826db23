import type { Phrase } from '../../messages/phrase.ts';
import type { Grid } from '../grid/grid.ts';
import type { Random } from '../random.ts';
import type { StateSolver } from './states/state-solver.ts';
import type { Script, Tracer } from '../trace/script.ts';
import type { Tuning } from './tuning.ts';

/** What a solver works on. It never changes `passages`. */
export interface Search extends Tuning {
  readonly grid: Grid;
  readonly passages: Uint8Array;
  readonly costs?: Uint16Array;
  readonly start: number;
  /** Without repeats. */
  readonly goals: readonly number[];
  readonly isGoal: (cell: number) => boolean;
  readonly random: Random;
  readonly trace?: Tracer;
}

/** What a solver finds. */
export interface Outcome {
  /** The start, then the cell after each move, or null where none was found. Only rules repeat a cell. */
  readonly path: number[] | null;
  /** How many different cells, or under rules states, the solver reached. */
  readonly visited: number;
  /** The most cells that it held at once in its stack, queue or heap. */
  readonly peak: number;
  /** Why it stopped without a path although there may be one. */
  readonly gaveUp?: Phrase;
}

/** The outcome of a search that kept a set of visited cells, and perhaps a stack, queue or heap. */
export function outcome(
  path: number[] | null,
  visited: { readonly size: number },
  list?: { readonly peak: number },
): Outcome {
  return { path, visited: visited.size, peak: list?.peak ?? 0 };
}

export interface Solution extends Outcome {
  /** What the path costs, or null where there is none. Without terrain or diagonals, its moves. */
  readonly cost: number | null;
}

/** One row of the table of solvers. */
export interface Solver {
  readonly script: Script;
  /** True where the path is always a shortest one, as long as every move costs the same. */
  readonly shortest?: boolean;
  /** True where it goes by cost, and so finds a cheapest path. The others only count moves. */
  readonly mindsCosts: boolean;
  /** True where it can move diagonally. */
  readonly diagonals?: boolean;
  /** Present where it takes a heuristic; `weighted` where it takes a weight too. */
  readonly estimates?: 'plain' | 'weighted';
  /** The most cells it takes on, where its cost is worse than linear. */
  readonly mostCells?: number;
  /** Its form under rules, if it has one. */
  readonly overStates?: StateSolver;
  search(search: Search): Outcome;
}
