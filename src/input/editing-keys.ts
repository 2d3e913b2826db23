import type { Maze } from '../core/maze.ts';
import { beginStroke, BRUSHES, paintsWalls } from '../editor/brushes.ts';
import { describeCell, steerCursor, toggleWall } from '../editor/cursor.ts';
import type { Edit } from '../editor/edits.ts';
import type { Arrow, Direction } from '../game/steering.ts';
import type { App } from '../store/app.ts';
import {
  chooseBrush,
  editable,
  keepSketch,
  redoEdit,
  setCursor,
  sketch,
  undoEdit,
} from '../store/make/editor.ts';
import { modeIf } from '../store/mode.ts';
import { letterOf } from './keys.ts';

const DONE: Partial<Record<Edit['does'], string>> = {
  open: 'Wall erased.',
  close: 'Wall drawn.',
  include: 'Cell added.',
  exclude: 'Cell taken out.',
  'move-start': 'Start moved.',
  'move-goal': 'Goal moved.',
  'add-goal': 'Goal added.',
  'remove-goal': 'Goal removed.',
};

/** True where the editor has a use for the key. */
export function editByKey(
  app: App,
  event: KeyboardEvent,
  direction: Direction | undefined,
): boolean {
  const maze = editable(app.getState());
  const action = maze && actionFor(event, direction, maze);
  // Only the cursor repeats: a held key would otherwise draw and erase one wall in turns.
  if (!event.repeat || (direction && !event.shiftKey)) action?.(app);
  return action !== undefined;
}

function actionFor(
  event: KeyboardEvent,
  direction: Direction | undefined,
  maze: Maze,
): ((app: App) => void) | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (altKey) return undefined;
  if (ctrlKey || metaKey)
    return { z: shiftKey ? redoEdit : undoEdit, y: redoEdit }[letterOf(event)];
  if (direction) return (app) => point(app, maze, direction, shiftKey);
  if (key === ' ' || key === 'Enter') return (app) => useBrush(app, maze);
  const brush = BRUSHES.find((_, index) => code === `Digit${index + 1}`);
  return brush && ((app) => chooseBrush(app, brush));
}

/** Moves the cursor or, `atWall`, draws or erases the wall on that side of it. */
function point(app: App, maze: Maze, direction: Direction, atWall: boolean): void {
  const { cursor: cell = maze.start, leaning } = modeIf('make', app.getState().mode) ?? {};
  const steer = steerCursor(maze, cell, direction, leaning);
  // Or Space would press the button that was last used.
  document.querySelector<HTMLElement>('[role=application]')?.focus();
  if (steer.does === 'lean') {
    say(app, cell, `Two ways lead ${steer.side}: press the second key.`, steer.side);
  } else if (steer.does === 'bump') say(app, cell, `The border. ${describeCell(maze, cell)}`);
  else if (atWall) edit(app, cell, [toggleWall(maze, cell, steer.slot)]);
  else {
    const next = maze.grid.layout.neighbour(cell, steer.slot);
    say(app, next, describeCell(maze, next));
  }
}

function useBrush(app: App, maze: Maze): void {
  const { editor, mode } = app.getState();
  const cell = modeIf('make', mode)?.cursor ?? maze.start;
  const centre = maze.grid.layout.centre(cell);
  if (paintsWalls(editor.brush, maze.grid))
    say(app, cell, 'Shift and an arrow key draw or erase a wall.');
  else edit(app, cell, beginStroke(editor.brush, maze, centre).reach(centre));
}

function edit(app: App, cell: number, edits: readonly Edit[]): void {
  sketch(app, edits);
  const done = keepSketch(app) ? DONE[edits[0].does] : 'Nothing changed.';
  say(app, cell, `${done} ${describeCell(editable(app.getState())!, cell)}`);
}

function say(app: App, cursor: number, said: string, leaning?: Arrow): void {
  setCursor(app, { cursor, said, leaning });
}
