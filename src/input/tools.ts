import { gap, type Point } from '../core/grid/geometry.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { VECTORS, type Direction } from '../game/steering.ts';
import type { App } from '../store/app.ts';
import { teach } from '../store/learn/lesson.ts';
import { dragTo, liveRun, press, swipe, walkTo } from '../store/play/moves.ts';

/** A press that a tool has taken hold of. */
export interface Drag {
  move(point: Point): void;
  /** It is `cancelled` where a second finger turned it into a pinch. */
  release?(cancelled: boolean): void;
  /** True where a press that does not move is still a tap. */
  readonly mayBeTap?: boolean;
}

/** What the pointer and the keys do on the maze. Points are in the maze's units. */
export interface Tool {
  /** A press. One that is not taken swipes or pans. */
  grab?(point: Point, cellSize: number): Drag | undefined;
  /** A mouse is over a point or, without one, has left. True where a press would drag something. */
  hover?(point: Point | undefined, cellSize: number): boolean;
  tap?(point: Point): void;
  swipe?(vector: Point): void;
  /** True where the tool has used the key. `direction` is set for the direction keys. */
  key?(event: KeyboardEvent, direction: Direction | undefined): boolean;
}

/** In CSS pixels: a finger this close to the marker takes hold of the thread. */
export const GRIP = 24;

/** The same in the maze's units, and never less than a cell's own room. */
export function gripFor(cellSize: number): number {
  return Math.max(0.6, GRIP / cellSize);
}

/** The tool for each mode that has one. Learn and Make add their own when their code has loaded. */
export const tools: Partial<
  Record<'play' | 'distance' | 'learn' | 'make' | 'picture', (app: App) => Tool>
> = {
  play: threadTool,
  distance: distanceTool,
};

export function toolFor(app: App): Tool {
  const { mode, editor } = app.getState();
  if (mode.kind === 'make' && editor.section !== 'edit') return {};
  return tools[mode.kind as keyof typeof tools]?.(app) ?? {};
}

/** A tap on the view from inside, a share `across` it: at the sides it turns, and between them steps. */
export function insideTool(app: App, across: number): Tool {
  const side = across < 0.5 ? 'left' : 'right';
  return {
    tap: () => press(app, Math.abs(across - 0.5) < 0.22 ? 'up' : side),
    swipe: (vector) => swipe(app, vector),
  };
}

function onCell(app: App, action: (app: App, cell: number) => void): (point: Point) => void {
  return ({ x, y }) => {
    const cell = app.getState().current?.maze.grid.cellAt(x, y) ?? NO_CELL;
    if (cell !== NO_CELL) action(app, cell);
  };
}

function threadTool(app: App): Tool {
  return {
    grab(point, cellSize) {
      const run = liveRun(app.getState());
      const marker = run?.maze.grid.layout.centre(run.cell);
      // On a board each move counts, so a stroke from the marker is one swipe.
      const held = run && marker && !isOnBoard(run.maze) && gap(marker, point) < gripFor(cellSize);
      if (!held) return undefined;
      // The thread follows the hand's movement, not its place, which may be a cell off the marker.
      const follow = ({ x, y }: Point): void =>
        onCell(app, dragTo)({ x: x + marker.x - point.x, y: y + marker.y - point.y });
      // Small cells put the next one within the grip, and a tap on it must still count.
      return { move: follow, mayBeTap: true };
    },
    tap: onCell(app, walkTo),
    swipe: (vector) => swipe(app, vector),
  };
}

function distanceTool(app: App): Tool {
  const tap = onCell(app, (_, from) => teach(app, { from }));
  return {
    tap,
    key(_, direction) {
      const { current, lesson } = app.getState();
      if (!current || !direction) return false;
      const { x, y } = current.maze.grid.layout.centre(lesson.from ?? current.maze.start);
      tap({ x: x + VECTORS[direction].x, y: y + VECTORS[direction].y });
      return true;
    },
  };
}
