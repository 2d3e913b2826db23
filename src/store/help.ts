import { updateCurrent, type App } from './app.ts';
import { changeRecord } from './play/progress.ts';
import { playModeOf } from './play/state.ts';
import type { State } from './state.ts';
import { noteSeen } from './storage/records.ts';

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
      // A maze of your own strokes has nothing to give away while you draw it.
      return (
        ((fog || editor.showPath) && editor.past.length === 0) || mode.preview?.solved === true
      );
  }
}

/** Whether help would change anything: the maze has had none, and is not showing as solved. */
export function helpWouldCount({ current, attempt }: State): boolean {
  return current !== undefined && !current.record.helped && !attempt?.outcome;
}

/** Changes the state, and `then` goes on. Where that shows the way, it counts as help. */
export function show(app: App, changes: Partial<State>, then?: () => void): void {
  const proceed = (): void => {
    app.setState(changes);
    then?.();
  };
  if (showsTheWay({ ...app.getState(), ...changes })) withHelp(app, proceed);
  else proceed();
}

/** Does something that shows the way. A daily maze has one chance, so there it asks first. */
export function withHelp(app: App, proceed: () => void): void {
  const state = app.getState();
  const { current, mode, attempt } = state;
  if (!helpWouldCount(state)) return proceed();
  if (!current?.daily || current.record.first) {
    markHelped(app);
    return proceed();
  }
  const meanwhile = mode.kind === 'opening' ? playModeOf(attempt) : mode;
  app.setState({ mode: meanwhile, dialog: { kind: 'help', proceed } });
}

/** The answer yes to that question. */
export function acceptHelp(app: App): void {
  const { dialog } = app.getState();
  if (dialog?.kind !== 'help') return;
  app.setState({ dialog: undefined });
  markHelped(app);
  dialog.proceed();
}

function markHelped(app: App): void {
  const { key, record, daily } = app.getState().current!;
  // A maze that was only looked at gets no record of its own.
  if (daily || record.run || record.first) return changeRecord(app, { helped: true });
  noteSeen(app, key);
  updateCurrent(app, { record: { ...record, helped: true } });
}
