import type { Maze } from '../../core/maze.ts';
import { solvers, type SolverId } from '../../core/solvers/table.ts';
import { readTuning, tuningRefusal, type Tuning } from '../../core/solvers/tuning.ts';
import type { Lesson } from './state.ts';

/** The solvers that a lesson shows. */
export function solversOf({ watch, solver, solvers }: Lesson): readonly SolverId[] {
  if (watch === 'solver') return [solver];
  return watch === 'solvers' ? solvers : [];
}

/** As much of a lesson's tuning as its maze and its solvers can take. The rest waits for others that can. */
export function optionsFor(lesson: Lesson, maze: Maze): Partial<Tuning> {
  const rows = solversOf(lesson).map((id) => solvers[id]);
  const usable = {
    heuristic: rows.some(({ estimates }) => estimates),
    weight: rows.some(({ estimates }) => estimates === 'weighted'),
    diagonal: rows.every(({ diagonals }) => diagonals),
  };
  const parts = Object.entries(lesson.tuning).filter(
    ([name, value]) =>
      usable[name as keyof Tuning] && !tuningRefusal(maze, readTuning({ [name]: value })),
  );
  return Object.fromEntries(parts);
}
