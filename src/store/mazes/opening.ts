import { InputError } from '../../core/errors.ts';
import type { Recipe } from '../../core/recipe.ts';
import { writeLink } from '../../formats/link.ts';
import { decodeMaze } from '../../formats/maze/codec.ts';
import { dailyKindOf, dateInSeed } from '../../game/daily.ts';
import { isAtLevel } from '../../game/levels.ts';
import type { Remote } from '../../platform/platform.ts';
import type { MazeJobs } from '../../worker/maze-jobs.ts';
import type { App } from '../app.ts';
import { editorForNext } from '../make/state.ts';
import { tabOf, type Order, type Tab } from '../mode.ts';
import { attemptOf } from '../play/attempt.ts';
import { showResult } from '../play/win.ts';
import type { Current, Known, Source, State } from '../state.ts';
import { enterTab } from '../tabs.ts';
import { work, type Work } from '../work.ts';
import { recordsOf } from './view-records.ts';

// A maze is opened in three steps: `fetchMaze` gets it, `showMaze` puts it on the stage, and
// `arrive` leaves the opening mode. A caller can set a ghost or a lesson before the last.

/** A maze with its record, ready for the stage. */
export type Arrival = Source & Known;

/** The maze of a recipe. That of a daily is the daily, however it was reached. */
export async function generated(jobs: Remote<MazeJobs>, recipe: Recipe): Promise<Source> {
  const date = dateInSeed(recipe.seed);
  const isDaily =
    date && writeLink(await jobs.recipeOfDay(dailyKindOf(recipe), date)) === writeLink(recipe);
  return { maze: decodeMaze(await jobs.generate(recipe)), daily: isDaily ? date : undefined };
}

/** Does work in the opening mode. Where it fails or is cancelled, the old maze is back in use. */
export async function whileOpening<Jobs, Result>(
  app: App,
  order: Order,
  task: Work<Jobs, Result>,
): Promise<Result> {
  app.setState(({ mode }) => ({ mode: { kind: 'opening', tab: tabOf(mode), order } }));
  try {
    return await work(app, task);
  } catch (error) {
    const { mode, historyStep } = app.getState();
    if (mode.kind === 'opening' && mode.order === order) {
      // After Back, the address is another maze's. Unless that is at fault, it keeps its place.
      if (!(error instanceof InputError)) app.setState({ historyStep: historyStep + 1 });
      enterTab(app, mode.tab);
    }
    throw error;
  }
}

export function fetchMaze<Jobs>(
  app: App,
  order: Order,
  task: Work<Jobs, Source>,
): Promise<Arrival> {
  const job = async (jobs: Remote<Jobs>): Promise<Arrival> => {
    const source = await task.job(jobs);
    return { ...source, ...(await recordsOf(app, source)) };
  };
  return whileOpening(app, order, { ...task, job });
}

/** Puts another maze on the stage, as a new `entry` of the history or in place. */
export function showMaze(app: App, arrival: Arrival, entry: 'new' | 'same'): void {
  const state = app.getState();
  const { current, lesson, bookmark, editor, dialog } = state;
  const alike = current?.maze.grid.size === arrival.maze.grid.size;
  app.setState({
    ...staged(arrival, (current?.serial ?? 0) + 1),
    lesson: { ...lesson, from: undefined, ready: undefined, ...(lesson.ready && { tuning: {} }) },
    bookmark: { step: 0, speed: alike ? bookmark.speed : undefined },
    editor: editorForNext(editor),
    dialog: dialog?.kind === 'settings' || dialog?.kind === 'keys' ? dialog : undefined,
    historyStep: state.historyStep + (entry === 'new' ? 1 : 0),
  });
}

/** The part of the state that a maze and its record decide. */
export function staged(arrival: Arrival, serial: number): Pick<State, 'current' | 'attempt'> {
  const { maze, level, keeper } = arrival;
  const atLevel = level !== undefined && isAtLevel(maze, level);
  const { entry: own, unsaved } = keeper ?? {};
  const current: Current = { ...arrival, serial, atLevel, own, unsaved };
  return { current, attempt: attemptOf(current) };
}

/** Leaves the opening mode for a tab. A daily maze that is solved shows its result. */
export function arrive(app: App, tab: Tab = tabOf(app.getState().mode)): void {
  enterTab(app, tab);
  if (app.getState().current?.daily) void showResult(app, true);
}

/** Waits until no maze is on its way. True where one has come. */
export function whenOpen(app: App): Promise<boolean> {
  const serial = app.getState().current?.serial;
  return new Promise((resolve) => {
    const stop = app.subscribe(({ mode, current }) => {
      if (mode.kind === 'opening') return;
      stop();
      resolve(current?.serial !== serial);
    });
  });
}
