import type { Maze } from '../core/maze.ts';
import { brushesFor, brushInUse, paintsWalls } from '../editor/brushes.ts';
import { describeCell, steerCursor, toggleWall } from '../editor/cursor.ts';
import type { Edit } from '../editor/edits.ts';
import type { Arrow, Direction } from '../game/steering.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { App } from '../store/app.ts';
import { chooseBrush, editable, redoEdit, setCursor, undoEdit } from '../store/make/editor.ts';
import { keepSketch, liftBrush, pressBrush, sketch } from '../store/make/sketch.ts';
import { modeIf } from '../store/mode.ts';
import { letterOf } from './keys.ts';

const DONE: Partial<Record<Edit['does'], Phrase>> = {
  open: say.cursor.open(),
  close: say.cursor.close(),
  include: say.cursor.include(),
  exclude: say.cursor.exclude(),
  'move-start': say.cursor.startMoved(),
  'move-goal': say.cursor.goalMoved(),
  'add-goal': say.cursor.goalAdded(),
  'remove-goal': say.cursor.goalRemoved(),
  terrain: say.costs.laid(),
  'add-piece': say.cursor.pieceAdded(),
  'move-piece': say.cursor.pieceMoved(),
  'remove-piece': say.cursor.pieceRemoved(),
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
  const brush = brushesFor(maze).find((_, index) => code === `Digit${index + 1}`);
  return brush && ((app) => chooseBrush(app, brush));
}

/** Moves the cursor or, `atWall`, draws or erases the wall on that side of it. */
function point(app: App, maze: Maze, direction: Direction, atWall: boolean): void {
  const { cursor: cell = maze.start, leaning } = modeIf('make', app.getState().mode) ?? {};
  const steer = steerCursor(maze, cell, direction, leaning);
  // Or Space would press the button that was last used.
  document.querySelector<HTMLElement>('[role=application]')?.focus();
  if (steer.does === 'lean') {
    tell(app, cell, say.narration.twoWays(say.directions[steer.side]()), steer.side);
  } else if (steer.does === 'bump')
    tell(app, cell, say.text.sentences([say.cursor.border(), describeCell(maze, cell)]));
  else if (atWall) {
    const edit = toggleWall(maze, cell, steer.slot);
    sketch(app, [edit]);
    report(app, cell, keepSketch(app) ? edit : undefined);
  } else {
    const next = maze.grid.layout.neighbour(cell, steer.slot);
    tell(app, next, describeCell(maze, next));
  }
}

function useBrush(app: App, maze: Maze): void {
  const { editor, mode } = app.getState();
  const cell = modeIf('make', mode)?.cursor ?? maze.start;
  const centre = maze.grid.layout.centre(cell);
  const stroke = pressBrush(app, maze, centre);
  if (stroke.picks !== undefined) return;
  if (stroke.holds === undefined && paintsWalls(brushInUse(editor.brush, maze), maze.grid)) {
    return tell(app, cell, say.cursor.useShift());
  }
  stroke.reach(centre);
  const edits = stroke.edits();
  sketch(app, edits);
  const outcome = liftBrush(app, stroke);
  if (outcome !== 'picked up') report(app, cell, outcome === 'changed' ? edits[0] : undefined);
}

function report(app: App, cell: number, edit: Edit | undefined): void {
  const done = edit ? DONE[edit.does]! : say.cursor.unchanged();
  tell(app, cell, say.text.sentences([done, describeCell(editable(app.getState())!, cell)]));
}

function tell(app: App, cursor: number, said: Phrase, leaning?: Arrow): void {
  setCursor(app, { cursor, said, leaning });
}
