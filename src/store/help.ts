import { updateCurrent, type App } from './app.ts';
import { playModeOf } from './play/state.ts';
import type { Known, State } from './state.ts';
import { noteSeen, storeRecord } from './storage/records.ts';

/** The one rule for what counts as help: whether a state shows the way through its maze. */
export function showsTheWay({ mode, editor, profile }: State): boolean {
  // Under fog, so does any view of the whole maze.
  const { fog } = profile.settings;
  switch (mode.kind) {
    case 'opening':
    case 'won':
      return false;
    case 'play':
      return mode.hint !== undefined;
    case 'solve':
      return true;
    case 'learn':
      return fog || Boolean(mode.playback?.position && mode.playback.tracks[0].search);
    case 'distance':
      return fog || mode.distances !== undefined;
    case 'make':
      return fog || editor.showPath || mode.preview?.solved === true;
  }
}

/** Whether help would change anything. */
export function helpWouldCount(state: State): boolean {
  return atStake(state).length > 0;
}

/** Changes the state, and `then` goes on. Where that shows the way, it counts as help. */
export function show(app: App, changes: Partial<State>, then?: () => void): void {
  const next = { ...app.getState(), ...changes };
  const proceed = (): void => {
    app.setState(changes);
    then?.();
  };
  if (showsTheWay(next)) withHelp(app, proceed, next);
  else proceed();
}

/** Does something that shows the way. A daily maze has one chance, so there it asks first. */
export function withHelp(app: App, proceed: () => void, next = app.getState()): void {
  const mazes = atStake(next);
  const take = (): void => {
    for (const maze of mazes) markHelped(app, maze);
    proceed();
  };
  if (!mazes.some(({ daily, record }) => daily && !record.first)) return take();
  app.setState(({ mode, attempt }) => ({
    mode: mode.kind === 'opening' ? playModeOf(attempt) : mode,
    dialog: { kind: 'help', proceed: take },
  }));
}

/** The answer yes to that question. */
export function acceptHelp(app: App): void {
  const { dialog } = app.getState();
  if (dialog?.kind !== 'help') return;
  app.setState({ dialog: undefined });
  dialog.proceed();
}

/**
 * The mazes that help would mark: the one on the stage, unless it shows as solved or is being
 * drawn, and the one that it is an edit of.
 */
function atStake({ current, attempt, mode, editor }: State): Known[] {
  const drawing = mode.kind === 'make' && editor.past.length > 0;
  const mazes = [attempt?.outcome || drawing ? undefined : current, current?.original];
  return mazes.filter((maze) => maze !== undefined).filter(({ record }) => !record.helped);
}

function markHelped(app: App, { key, record: before, daily }: Known): void {
  const record = { ...before, helped: true };
  // A maze that was only looked at gets no record of its own.
  if (daily || record.run || record.first) void storeRecord(app, key, { helped: true });
  else noteSeen(app, key);
  const { current } = app.getState();
  if (key === current?.key) updateCurrent(app, { record: { ...current.record, helped: true } });
  else updateCurrent(app, { original: { key, record, daily } });
}
