import { counted } from '../core/errors.ts';
import type { Solution } from '../core/solvers/solver.ts';
import { solvers, type SolverId } from '../core/solvers/table.ts';
import type { Section } from './command.ts';

/** The solver for answers, which unlike the library's default always finds the fewest moves. */
export const SHORTEST: SolverId = 'bfs';

export const solverSection: Section = {
  title: 'Solvers (--solver)',
  rows: Object.entries(solvers).map(([id, { summary }]) => [id, summary]),
};

export function describeSolution(solver: SolverId, { path, visited, gaveUp }: Solution): string {
  const effort = `${solver} visited ${counted(visited, 'cell')}`;
  if (path) return `Solved in ${counted(path.length - 1, 'move')}; ${effort}.`;
  return gaveUp ? `${effort} and gave up: ${gaveUp}` : `No path; ${effort}.`;
}
