import type { Maze } from '../core/maze.ts';
import { beginStroke, BRUSHES, paintsWalls } from '../editor/brushes.ts';
import { describeCell, steerCursor, toggleWall } from '../editor/cursor.ts';
import type { Edit } from '../editor/edits.ts';
import type { Arrow, Direction } from '../game/steering.ts';
import { chooseBrush, editable, keepSketch, redoEdit, sketch, undoEdit } from '../store/editor.ts';
import { making } from '../store/making.ts';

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

/** The side that a first press picked, where two ways lead there. */
let leaning: Arrow | undefined;

/** True where the editor has a use for the key. */
export function editByKey(event: KeyboardEvent, direction: Direction | undefined): boolean {
  const maze = editable();
  const action = maze && actionFor(event, direction, maze);
  // Only the cursor repeats: each edit rewrites the address, which browsers allow only so often.
  if (!event.repeat || (direction && !event.shiftKey)) action?.();
  return action !== undefined;
}

function actionFor(
  { key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
  direction: Direction | undefined,
  maze: Maze,
): (() => void) | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    return { Z: shiftKey ? redoEdit : undoEdit, Y: redoEdit }[letter];
  }
  if (direction) return () => point(maze, direction, shiftKey);
  if (key === ' ' || key === 'Enter') return () => useBrush(maze);
  const brush = BRUSHES.find((_, index) => code === `Digit${index + 1}`);
  return brush && (() => chooseBrush(brush));
}

/** Moves the cursor or, `atWall`, draws or erases the wall on that side of it. */
function point(maze: Maze, direction: Direction, atWall: boolean): void {
  const cell = cursorOn(maze);
  const steer = steerCursor(maze, cell, direction, leaning);
  leaning = steer.does === 'lean' ? steer.side : undefined;
  // Or Space would press the button that was last used.
  document.querySelector<HTMLElement>('[role=application]')?.focus();
  if (steer.does === 'lean') say(cell, `Two ways lead ${leaning}: press the second key.`);
  else if (steer.does === 'bump') say(cell, `The border. ${describeCell(maze, cell)}`);
  else if (atWall) edit(cell, [toggleWall(maze, cell, steer.slot)]);
  else {
    const next = maze.grid.layout.neighbour(cell, steer.slot);
    say(next, describeCell(maze, next));
  }
}

function useBrush(maze: Maze): void {
  const { brush } = making.getState();
  const cell = cursorOn(maze);
  const centre = maze.grid.layout.centre(cell);
  if (paintsWalls(brush, maze.grid)) say(cell, 'Shift and an arrow key draw or erase a wall.');
  else edit(cell, beginStroke(brush, maze, centre).reach(centre));
}

function edit(cell: number, edits: readonly Edit[]): void {
  sketch(edits);
  const done = keepSketch() ? DONE[edits[0].does] : 'Nothing changed.';
  say(cell, `${done} ${describeCell(editable()!, cell)}`);
}

function cursorOn({ start }: Maze): number {
  return making.getState().cursor ?? start;
}

function say(cursor: number, said: string): void {
  making.setState({ cursor, said });
}
