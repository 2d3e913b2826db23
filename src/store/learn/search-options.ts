import type { Maze } from '../../core/maze.ts';
import { solvers, type SolverId } from '../../core/solvers/table.ts';
import { readTuning, tuningRefusal, type Tuning } from '../../core/solvers/tuning.ts';
import type { Lesson } from './state.ts';

/** The solvers that a lesson shows. */
export function solversOf({ watch, solver, solvers }: Lesson): readonly SolverId[] {
  if (watch === 'solver') return [solver];
  return watch === 'solvers' ? solvers : [];
}

/** Whether a lesson's solvers have a use for a part of a tuning, and its maze allows that value. */
export function canTune(
  lesson: Lesson,
  maze: Maze,
  name: keyof Tuning,
  value: Tuning[keyof Tuning],
): boolean {
  const rows = solversOf(lesson).map((id) => solvers[id]);
  const usable = {
    heuristic: rows.some(({ estimates }) => estimates),
    weight: rows.some(({ estimates }) => estimates === 'weighted'),
    diagonal: rows.length > 0 && rows.every(({ diagonals }) => diagonals),
  };
  return usable[name] && !tuningRefusal(maze, readTuning({ [name]: value }));
}

/** As much of a lesson's tuning as its maze and its solvers can take. The rest waits for others that can. */
export function optionsFor(lesson: Lesson, maze: Maze): Partial<Tuning> {
  const parts = Object.entries(lesson.tuning).filter(([name, value]) =>
    canTune(lesson, maze, name as keyof Tuning, value),
  );
  return Object.fromEntries(parts);
}
