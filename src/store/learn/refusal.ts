import type { Maze } from '../../core/maze.ts';
import { refusal } from '../../core/recipe.ts';
import { solverRefusal } from '../../core/solve.ts';
import { grouped } from '../../messages/numbers.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import type { Lesson } from './state.ts';

/** Several recordings of a larger maze would not fit in memory together. */
const MOST_COMPARED_CELLS = 2048 * 2048;

/** Why a lesson cannot be given on a maze, if it cannot. Trying again would not help. */
export function lessonRefusal(maze: Maze, lesson: Lesson): Phrase | undefined {
  const { watch } = lesson;
  const { recipe } = maze;
  if (watch === 'answer') return undefined;
  if (watch === 'distance') return maze.puzzle && say.studying.noDistances();
  if (watch === 'solver') return solverRefusal(lesson.solver, maze);
  if (watch === 'generator') return recipe ? undefined : say.studying.noGenerator();
  if (maze.grid.size > MOST_COMPARED_CELLS) {
    return say.studying.largeComparison(grouped(MOST_COMPARED_CELLS));
  }
  if (watch === 'solvers') return lesson.solvers.map((id) => solverRefusal(id, maze)).find(Boolean);
  if (!recipe) return say.studying.noGenerator();
  return lesson.generators.map((algo) => refusal({ ...recipe, algo })).find(Boolean);
}
