import { say, type Phrase } from '../../messages/phrase.ts';
import { InputError, quote } from '../errors.ts';
import { isPlainSquares } from '../grid/diagonals.ts';
import type { Maze } from '../maze.ts';
import { choice, readOption } from '../options.ts';

export const heuristicOption = choice(['manhattan', 'euclidean', 'octile']);
export type HeuristicId = (typeof heuristicOption.choices)[number];

export const MOST_WEIGHT = 100;

/** How a search may move, and how it guesses. */
export interface Tuning {
  /** How `astar` and `greedy` measure the way left. By default `manhattan`, or `octile` with diagonals. */
  readonly heuristic: HeuristicId;
  /** What `astar` multiplies its estimate by, from 0 to 100. Above the default, 1, it may miss the cheapest path. */
  readonly weight: number;
  /** Allows diagonal moves on squares. One costs √2 times as much, and needs both ways round it open. */
  readonly diagonal: boolean;
}

/** A tuning as a program, a link or a command line gives it. */
export interface TuningInput {
  readonly heuristic?: string;
  readonly weight?: number | string;
  readonly diagonal?: boolean;
}

/** @throws InputError that names the bad part. */
export function readTuning({ heuristic, weight, diagonal = false }: TuningInput): Tuning {
  const initial: HeuristicId = diagonal ? 'octile' : 'manhattan';
  const option: typeof heuristicOption = { choices: heuristicOption.choices, initial };
  return {
    heuristic: readOption('heuristic', option, heuristic),
    weight: (weight ?? 1) === 1 ? 1 : readWeight(String(weight)),
    diagonal,
  };
}

/** Why a maze cannot be searched with a tuning, if it cannot. */
export function tuningRefusal({ grid, puzzle }: Maze, tuning: Tuning): Phrase | undefined {
  const { heuristic, weight, diagonal } = tuning;
  const plain = heuristic === 'manhattan' && weight === 1 && !diagonal;
  if (puzzle && !plain) return say.terrain.tuningUnderRules();
  if (diagonal && !isPlainSquares(grid)) return say.terrain.diagonalNeedsSquares();
  if (heuristic === 'manhattan' || grid.plan.shape === 'square') return undefined;
  return say.terrain.heuristicNeedsSquares(heuristic);
}

/** Whether A* is still sure to find the cheapest path: whether its estimate is never too high. */
export function isAdmissible(
  { grid, costs }: Pick<Maze, 'grid' | 'costs'>,
  input: TuningInput = {},
): boolean {
  const { heuristic, weight, diagonal } = readTuning(input);
  // The most that the estimate allows for one cell of the way. Manhattan counts a diagonal as two.
  const allowed = weight * (diagonal && heuristic === 'manhattan' ? Math.SQRT2 : 1);
  return allowed <= 1 || costs?.every((cost, cell) => cost >= allowed || !grid.has(cell)) === true;
}

function readWeight(typed: string): number {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/,(?=\d\d?$)/, '.');
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= MOST_WEIGHT) return Number(text);
  throw new InputError(say.terrain.badWeight(MOST_WEIGHT, quote(typed)));
}
