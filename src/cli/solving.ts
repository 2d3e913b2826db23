import type { Maze } from '../core/maze.ts';
import { movesAlong } from '../core/rules/paths.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { idsOf } from '../core/options.ts';
import type { Solution } from '../core/solvers/solver.ts';
import { solvers, type SolverId } from '../core/solvers/table.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Section } from './command.ts';

/** The solver for answers, which unlike the library's default always finds the fewest moves. */
export const SHORTEST: SolverId = 'bfs';

export const solverSection: Section = {
  title: say.usage.solvers(),
  rows: idsOf(solvers).map((id) => [id, say.solvers[id].summary()]),
};

export function describeSolution(
  { puzzle }: Maze,
  solver: SolverId,
  { path, visited, gaveUp }: Solution,
): Phrase {
  if (puzzle) {
    return path
      ? say.shell.solvedStates(path.length - 1, solver, visited)
      : say.shell.noWin(solver, visited);
  }
  if (path) return say.shell.solved(path.length - 1, solver, visited);
  return gaveUp ? say.shell.gaveUp(solver, visited, gaveUp) : say.shell.noPath(solver, visited);
}

/** By move: the slots of a square, then a wait. */
const MOVE_SIGNS = '↑→↓←○';

/** The moves of a path in groups of five, where its thread does not tell their order. */
export function describeMoves(maze: Maze, path?: readonly number[] | null): Phrase | undefined {
  if (!path || path.length < 2 || !isOnBoard(maze)) return undefined;
  const signs = movesAlong(maze, path).map((move) => MOVE_SIGNS[move]);
  return say.shell.moves(signs.join('').replace(/.{5}(?=.)/g, '$& '));
}
