import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { Board } from '../../core/trace/board.ts';
import { pathBoard } from '../../core/trace/path-board.ts';
import { tintByDistance } from '../../draw/tints.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { say } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { helpWouldCount, show } from '../help.ts';
import { reportFailure } from '../messages.ts';
import { modeIf, playbackOf, tabOf } from '../mode.ts';
import { work } from '../work.ts';
import { answerOf } from './kept-answer.ts';
import { moveTo, newPlayback, resume } from './playback.ts';
import { LAST_STEP, stepToKeep, type CodeTab, type Distances, type Lesson } from './state.ts';
import { recordLesson } from './tracks.ts';

/** Shows the lesson where it was left. One that would count as help waits to be asked for. */
export function resumeLesson(app: App): void {
  const state = app.getState();
  const { watch } = state.lesson;
  const waits = helpWouldCount(state) && !watch.startsWith('generator');
  if (waits && watch === 'distance') show(app, { mode: { kind: 'distance' } });
  else startLesson(app, waits ? 0 : state.bookmark.step, false);
}

/**
 * Goes to the Learn tab, if need be, and shows a lesson. Another algorithm in the same lesson goes
 * on at the same step; another lesson plays from its start.
 */
export function teach(app: App, changes: Partial<Lesson>): void {
  const { mode, lesson: before, bookmark, surroundings } = app.getState();
  const lesson = { ...before, ...changes };
  const playback = modeIf('learn', mode)?.playback;
  const showing = playback ?? modeIf('distance', mode)?.distances;
  if (showing && JSON.stringify(lesson) === JSON.stringify(before)) return;
  app.setState({ lesson, dialog: undefined, error: undefined });
  if (mode.kind === 'opening') return;
  if (lesson.watch === 'answer') return startLesson(app, LAST_STEP, false);
  const same = tabOf(mode) === 'learn' && lesson.watch === before.watch;
  const kept = playback ? stepToKeep(playback) : bookmark.step;
  const step = same ? kept : 0;
  const plays = step === 0 ? !surroundings.reducedMotion : playback?.playing === true;
  startLesson(app, step, plays && !lesson.predict);
}

export function tune(app: App, changes: Lesson['tuning']): void {
  teach(app, { tuning: { ...app.getState().lesson.tuning, ...changes } });
}

/** Plays the lesson's solver, or its solvers, from the start. */
export function watchSolvers(app: App): void {
  const { lesson } = app.getState();
  if (lesson.watch !== 'solvers') app.setState({ lesson: { ...lesson, watch: 'solver' } });
  watchFromStart(app);
}

/** Plays the present lesson from its start. */
export function watchFromStart(app: App): void {
  const { mode, surroundings } = app.getState();
  app.setState({ error: undefined });
  if (mode.kind !== 'opening') startLesson(app, 0, !surroundings.reducedMotion);
}

export function showLongestPath(app: App, showLongest: boolean): void {
  app.setState(({ lesson }) => ({ lesson: { ...lesson, showLongest } }));
}

/** Rings a cell on the maze, or none. */
export function pointAt(app: App, spotlight: number | undefined): void {
  updateMode(app, 'learn', { spotlight });
}

export function showCode(app: App, codeTab: CodeTab): void {
  app.setState({ codeTab });
}

/** Prepares the present lesson, and shows it at a step. */
export function startLesson(app: App, step: number, playing: boolean): void {
  const { mode, current, lesson, bookmark } = app.getState();
  if (!current) return;
  const { maze } = current;
  const distances = modeIf('distance', mode)?.distances;
  const measuring = lesson.watch === 'distance';
  const prepare = (): void => {
    const job = measuring ? mapDistances(app, maze, distances) : record(app, maze, step, playing);
    job.catch((error) => reportFailure(app, error, say.failures.lesson()));
  };
  if (measuring) return show(app, { mode: { kind: 'distance', distances } }, prepare);
  // The last verdict stays until the next has come, or the page would jump at each key.
  const typed = lesson.watch === 'answer' && typeof answerOf(app.getState()) === 'string';
  const next = typed && modeIf('learn', mode)?.check ? mode : { kind: 'learn' as const };
  show(app, { mode: next, bookmark: { ...bookmark, step } }, prepare);
}

async function record(app: App, maze: Maze, step: number, playing: boolean): Promise<void> {
  const state = app.getState();
  const { lesson, bookmark } = state;
  const { tracks, check } = await work(app, {
    label: say.busy.recording(),
    runner: app.runners.maze,
    job: (jobs) => recordLesson(jobs, maze, lesson, answerOf(state)),
  });
  const playback = tracks.length > 0 ? newPlayback(tracks, bookmark.speed) : undefined;
  updateMode(app, 'learn', { playback, check });
  if (!playbackOf(app.getState().mode)) return;
  if (step === 0 && playing) resume(app);
  else moveTo(app, step, playing);
}

/** The longest path is one figure for a maze, so a `former` map hands it on. */
async function mapDistances(app: App, maze: Maze, former?: Distances): Promise<void> {
  const from = app.getState().lesson.from ?? maze.start;
  if (maze.puzzle) throw new InputError(say.studying.noDistances());
  if (!maze.grid.has(from)) throw new InputError(say.studying.badOrigin());
  const data = encodeMaze(maze);
  const distances = await work(app, {
    label: say.busy.measuring(),
    runner: app.runners.maze,
    job: async (jobs): Promise<Distances> => {
      const { distances, farthest } = await jobs.mapDistances(data, from);
      const board = new Board(maze.grid, maze.passages);
      board.head = from;
      const map = { board, farthest, tint: tintByDistance(distances, farthest) };
      if (former) return { ...map, longest: former.longest };
      const { path, exact } = await jobs.longestPath(data);
      return { ...map, longest: { board: pathBoard(maze, path), moves: path.length - 1, exact } };
    },
  });
  if (app.getState().mode.kind === 'distance') show(app, { mode: { kind: 'distance', distances } });
}
