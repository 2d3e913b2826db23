import type { Maze } from '../../core/maze.ts';
import { solveMaze, solverRefusal } from '../../core/solve.ts';
import { solvers } from '../../core/solvers/table.ts';
import { recordSearch } from '../../core/trace/record-search.ts';
import { applyEdits, type Edit } from '../../editor/edits.ts';
import type { LessonBrush } from '../../editor/lesson-brushes.ts';
import { say } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { commit, undoEdit } from '../make/editor.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { startLesson } from './lesson.ts';
import { newPlayback, seek } from './playback.ts';
import { optionsFor, solversOf } from './search-options.ts';
import { stepToKeep, type Lesson, type Track } from './state.ts';
import { trackOf } from './tracks.ts';

/** A search of this many cells is recorded well within a frame. */
const QUICK_CELLS = 128 * 128;

/** The maze that the student may lay hands on, if any. */
export function touchable({ mode, lesson, current }: State): Maze | undefined {
  return modeIf('learn', mode)?.playback && solversOf(lesson).length > 0
    ? current?.maze
    : undefined;
}

export function chooseLessonBrush(app: App, lessonBrush: LessonBrush): void {
  app.setState({ lessonBrush });
}

/** Shows edits as part of the stroke in hand, with the search at the step where the stroke began. */
export function sketchLesson(app: App, edits: readonly Edit[]): void {
  const { mode, current, lesson } = app.getState();
  if (mode.kind !== 'learn' || !mode.playback || !current) return;
  const before = mode.draft?.maze ?? current.maze;
  const maze = applyEdits(before, edits);
  if (maze === before) return;
  const draft = { maze, step: mode.draft?.step ?? stepToKeep(mode.playback) };
  if (!followsAtOnce(maze, lesson)) return updateMode(app, 'learn', { draft });
  const playback = newPlayback(tracksAtOnce(maze, lesson), mode.playback.speed);
  for (const { cursor } of playback.tracks) cursor.seek(draft.step);
  updateMode(app, 'learn', {
    draft,
    playback: { ...playback, position: Math.min(draft.step, playback.length) },
  });
}

/** Ends the stroke. What it drew becomes a maze of the student's own, unless it was `cancelled`. */
export function finishSketch(app: App, cancelled: boolean): void {
  const { mode } = app.getState();
  if (mode.kind !== 'learn' || !mode.draft) return;
  const { maze, step } = mode.draft;
  updateMode(app, 'learn', { draft: undefined, quiz: undefined });
  if (!cancelled) commit(app, maze);
  if (!cancelled && mode.playback?.tracks[0].maze === maze) seek(app, step);
  else startLesson(app, step, false);
}

/** Slow solvers and the many states of a puzzle wait for the end of the stroke, and the worker. */
function followsAtOnce(maze: Maze, lesson: Lesson): boolean {
  const quick = solversOf(lesson).every((id) => !solvers[id].mostCells && !solverRefusal(id, maze));
  return quick && !maze.puzzle && maze.grid.size <= QUICK_CELLS;
}

function tracksAtOnce(maze: Maze, lesson: Lesson): Track[] {
  return solversOf(lesson).map((solver) => {
    const options = { ...optionsFor(lesson, maze), solver };
    const recorded = recordSearch(maze, (recorder) => solveMaze(maze, options, recorder));
    return { ...trackOf(maze, say.solvers[solver].title(), recorded), options };
  });
}

/** Takes the last stroke back, and shows the search at the same step. */
export function undoSketch(app: App): void {
  const { mode, current } = app.getState();
  const playback = modeIf('learn', mode)?.playback;
  undoEdit(app);
  if (app.getState().current?.maze !== current?.maze)
    startLesson(app, playback ? stepToKeep(playback) : 0, false);
}
