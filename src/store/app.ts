import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Platform } from '../platform/platform.ts';
import type { MakeJobs } from '../worker/make-jobs.ts';
import type { MazeJobs } from '../worker/maze-jobs.ts';
import { JobRunner } from './job-runner.ts';
import { modeIf, type Mode, type ModeOf } from './mode.ts';
import type { Attempt } from './play/state.ts';
import { initialState, type Current, type State } from './state.ts';
import { Texts } from './storage/texts.ts';

/** The store, its platform and its workers. Actions are functions that take it, so they can load on demand. */
export interface App extends StoreApi<State> {
  readonly platform: Platform;
  readonly texts: Texts;
  readonly runners: {
    readonly maze: JobRunner<MazeJobs>;
    readonly make: JobRunner<MakeJobs>;
    // A runner's new job cancels its last, so each kind of background work has a runner of its own.
    readonly inspection: JobRunner<MakeJobs>;
    readonly preview: JobRunner<MakeJobs>;
    readonly pictures: JobRunner<MazeJobs>;
  };
}

/** An app that does nothing yet. `startApp` sets it going. */
export function createApp(platform: Platform): App {
  const { workers, storage, clock, device } = platform;
  const store = createStore<State>(() => initialState(device));
  const runners = {
    maze: new JobRunner(workers.maze),
    make: new JobRunner(workers.make),
    inspection: new JobRunner(workers.make),
    preview: new JobRunner(workers.make),
    pictures: new JobRunner(workers.maze),
  };
  return { ...store, platform, runners, texts: new Texts(storage.texts, clock) };
}

export function updateCurrent(app: App, changes: Partial<Current>): void {
  app.setState(({ current }) => ({ current: current && { ...current, ...changes } }));
}

export function updateAttempt(app: App, changes: Partial<Attempt>): void {
  app.setState(({ attempt }) => ({ attempt: attempt && { ...attempt, ...changes } }));
}

/** Changes the mode, if it is still of a kind. What may show the way goes through `show`. */
export function updateMode<Kind extends Mode['kind']>(
  app: App,
  kind: Kind,
  changes: Partial<ModeOf<Kind>>,
): void {
  const mode = modeIf(kind, app.getState().mode);
  if (mode) app.setState({ mode: { ...mode, ...changes } });
}
