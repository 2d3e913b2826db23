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

export function describeSolution(solver: SolverId, { path, visited, gaveUp }: Solution): Phrase {
  if (path) return say.shell.solved(path.length - 1, solver, visited);
  return gaveUp ? say.shell.gaveUp(solver, visited, gaveUp) : say.shell.noPath(solver, visited);
}
