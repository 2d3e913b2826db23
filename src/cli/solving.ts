import type { Maze } from '../core/maze.ts';
import { movesAlong } from '../core/rules/paths.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { idsOf } from '../core/options.ts';
import type { Solution } from '../core/solvers/solver.ts';
import { solvers, type SolverId } from '../core/solvers/table.ts';
import { isAdmissible, type TuningInput } from '../core/solvers/tuning.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Section } from './command.ts';

export const solverSection: Section = {
  title: say.usage.solvers(),
  rows: idsOf(solvers).map((id) => [id, say.solvers[id].summary()]),
};

export function describeSolution(
  { puzzle, costs }: Maze,
  solver: SolverId,
  { path, cost, visited, gaveUp }: Solution,
): Phrase {
  if (puzzle) {
    return path
      ? say.shell.solvedStates(path.length - 1, solver, visited)
      : say.shell.noWin(solver, visited);
  }
  if (path && (costs || cost !== path.length - 1))
    return say.shell.solvedAt(path.length - 1, cost!, solver, visited);
  if (path) return say.shell.solved(path.length - 1, solver, visited);
  return gaveUp ? say.shell.gaveUp(solver, visited, gaveUp) : say.shell.noPath(solver, visited);
}

/** Flags that a solver has no use for, and why its path may not be the cheapest. */
export function caveats(maze: Maze, solver: SolverId, given: TuningInput): Phrase[] {
  const { estimates, mindsCosts } = solvers[solver];
  const notes: Phrase[] = [];
  if (given.heuristic && !estimates) notes.push(say.shell.idleFlag('heuristic', solver));
  if (given.weight && estimates !== 'weighted') notes.push(say.shell.idleFlag('weight', solver));
  if (estimates === 'weighted' && !isAdmissible(maze, given)) notes.push(say.studying.tooHigh());
  if (!mindsCosts && (maze.costs || given.diagonal)) notes.push(say.shell.ignoresCosts(solver));
  return notes;
}

/** By move: the slots of a square, then a wait. */
const MOVE_SIGNS = '↑→↓←○';

/** The moves of a path in groups of five, where its thread does not tell their order. */
export function describeMoves(maze: Maze, path?: readonly number[] | null): Phrase | undefined {
  if (!path || path.length < 2 || !isOnBoard(maze)) return undefined;
  const signs = movesAlong(maze, path).map((move) => MOVE_SIGNS[move]);
  return say.shell.moves(signs.join('').replace(/.{5}(?=.)/g, '$& '));
}
