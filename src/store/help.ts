import { MOST_STARS, starsOf } from '../game/journey/journey.ts';
import { updateCurrent, type App } from './app.ts';
import { playModeOf } from './play/state.ts';
import type { Known, State } from './state.ts';
import { storeRecord } from './storage/records.ts';
import { noteSeen } from './storage/seen.ts';

/** The one rule for what counts as help: whether a state shows the way through its maze. */
export function showsTheWay({ mode, editor, current }: State): boolean {
  // In fog and inside, so does any sight of the whole maze.
  const hidden = current?.view !== undefined;
  switch (mode.kind) {
    case 'opening':
    case 'won':
    case 'picture':
      return false;
    case 'play':
      return mode.hint !== undefined || (hidden && mode.map === true);
    case 'solve':
      return true;
    case 'learn':
      return hidden || Boolean(mode.playback?.position && mode.playback.tracks[0].search);
    case 'distance':
      return hidden || mode.distances !== undefined;
    case 'make':
      return hidden || editor.showPath || mode.preview?.solved === true;
  }
}

/** Whether help would change anything. */
export function helpWouldCount(state: State): boolean {
  return !state.embedded && atStake(state).length > 0;
}

/** `setState` for changes that may show the way: those count as help, and may wait for a yes. */
export function show(app: App, changes: Partial<State>, then?: () => void): void {
  const next = { ...app.getState(), ...changes };
  const proceed = (): void => {
    app.setState(changes);
    then?.();
  };
  if (showsTheWay(next)) withHelp(app, proceed, next);
  else proceed();
}

/** Does something that shows the way. Where that costs a daily or a star, it asks first. */
export function withHelp(app: App, proceed: () => void, next = app.getState()): void {
  const mazes = atStake(next);
  const take = (): void => {
    for (const maze of mazes) markHelped(app, maze);
    proceed();
  };
  const costly = ({ daily, journey, record }: Known): boolean =>
    journey ? starsOf(next.profile.stars, journey) < MOST_STARS : !!daily && !record.first;
  if (next.embedded || !mazes.some(costly)) return take();
  app.setState(({ mode, attempt }) => ({
    mode: mode.kind === 'opening' ? playModeOf(attempt) : mode,
    dialog: { kind: 'help', proceed: take, withMaze: mode.kind === 'opening' },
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
 * The records that help would mark:
 * - that of the maze on the stage, unless it is solved or being drawn;
 * - in fog or inside, that of its map too, unless the help is only a look at the map;
 * - for an edited maze, that of the original.
 */
function atStake(state: State): Known[] {
  const { current, attempt, mode, editor } = state;
  const onlyMap =
    current &&
    showsTheWay(state) &&
    !showsTheWay({ ...state, current: { ...current, view: undefined } });
  const drawing = mode.kind === 'make' && (editor.past.length > 0 || current?.own?.drawn);
  const mazes = [
    ...(attempt?.outcome || drawing ? [] : [current, onlyMap ? undefined : current?.onMap]),
    current?.original,
  ];
  return mazes.filter((maze) => maze !== undefined).filter(({ record }) => !record.helped);
}

/** Stores that a maze has had help. */
export function noteHelp(app: App, { key, record, daily, journey }: Known): void {
  // A maze that was only looked at gets no record of its own.
  if (daily || journey || record.run || record.first) void storeRecord(app, key, { helped: true });
  else noteSeen(app, key);
}

function markHelped(app: App, known: Known): void {
  noteHelp(app, known);
  const { key, daily } = known;
  const record = { ...known.record, helped: true };
  const { current } = app.getState();
  if (key === current?.key) updateCurrent(app, { record: { ...current.record, helped: true } });
  else if (key === current?.onMap?.key) updateCurrent(app, { onMap: { key, record, daily } });
  else updateCurrent(app, { original: { key, record, daily } });
}
