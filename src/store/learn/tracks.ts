import { InputError } from '../../core/errors.ts';
import { type GeneratorId } from '../../core/generators/table.ts';
import type { Maze } from '../../core/maze.ts';
import { readRecipe } from '../../core/recipe.ts';
import { type SolverId } from '../../core/solvers/table.ts';
import { Cursor } from '../../core/trace/cursor.ts';
import type { RecordedSearch } from '../../core/trace/record-search.ts';
import type { Script } from '../../core/trace/script.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MazeJobs } from '../../worker/maze-jobs.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { lessonRefusal } from './refusal.ts';
import { optionsFor, solversOf } from './search-options.ts';
import type { Check, Lesson, Track } from './state.ts';

/** The script of every phase that a recording goes through. */
export function scriptsOf({ timeline }: Cursor): Script[] {
  return timeline.trace.phases.map(({ script }) => script);
}

/** Records the algorithms of a lesson in the worker and, where it shows that, the student's answer. */
export async function recordLesson(
  jobs: Remote<MazeJobs>,
  maze: Maze,
  lesson: Lesson,
  answer: File | string,
): Promise<{ tracks: Track[]; check?: Check }> {
  const alone = lesson.watch === 'answer';
  const others = alone ? [] : await tracksOf(jobs, maze, lesson);
  if (!alone && !(lesson.watch === 'solvers' && lesson.yours)) return { tracks: others };
  const { recorded, recount, ...check } = await jobs.check(encodeMaze(maze), answer);
  const yours = recorded ? [{ ...trackOf(maze, say.learn.yours(), recorded), recount }] : [];
  return { tracks: [...yours, ...others], check: alone ? check : undefined };
}

async function tracksOf(jobs: Remote<MazeJobs>, maze: Maze, lesson: Lesson): Promise<Track[]> {
  const { watch } = lesson;
  const reason = lessonRefusal(maze, lesson);
  if (reason) throw new InputError(reason);
  if (watch === 'generator') return [await buildingTrack(jobs, maze)];
  return Promise.all(
    watch === 'generators'
      ? lesson.generators.map((algo) => buildingTrack(jobs, maze, algo))
      : solversOf(lesson).map((solver) => searchTrack(jobs, maze, lesson, solver)),
  );
}

/** What Solve shows after a line of play: depth-first search, or a puzzle's `shortest` way. */
export async function solveTrack(
  jobs: Remote<MazeJobs>,
  maze: Maze,
  line: readonly number[],
  shortest: boolean,
): Promise<Track> {
  const recorded = await jobs.recordSolve(encodeMaze(maze), line, shortest);
  const from = recorded.timeline.trace.nodes?.states[0];
  return {
    ...trackOf(maze, say.solvers.dfs.title(), recorded),
    lead: from === undefined ? undefined : line.slice(0, line.lastIndexOf(from)),
  };
}

async function searchTrack(
  jobs: Remote<MazeJobs>,
  maze: Maze,
  lesson: Lesson,
  solver: SolverId,
): Promise<Track> {
  const options = { ...optionsFor(lesson, maze), solver };
  const recorded = await jobs.recordSearch(encodeMaze(maze), options);
  return { ...trackOf(maze, say.solvers[solver].title(), recorded), options };
}

export function trackOf(maze: Maze, title: Phrase, { timeline, search }: RecordedSearch): Track {
  return { title, maze, cursor: new Cursor(maze.grid, timeline), search };
}

async function buildingTrack(
  jobs: Remote<MazeJobs>,
  { grid, recipe }: Maze,
  compared?: GeneratorId,
): Promise<Track> {
  if (!recipe) throw new InputError(say.studying.noGenerator());
  const algo = compared ?? recipe.algo;
  const carved = readRecipe({ ...recipe, algo });
  const { data, timeline, statistics } = await jobs.recordBuilding(carved, compared !== undefined);
  // A recipe's grid does not depend on its generator.
  const { passages, start, goals, puzzle } = data;
  const maze = { grid, passages, start, goals, puzzle, recipe: data.recipe };
  const cursor = new Cursor(grid, timeline);
  return { title: say.generators[algo].title(), maze, cursor, statistics };
}
