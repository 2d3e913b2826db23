import type { Point } from '../core/grid/geometry.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { VECTORS, type Direction } from '../game/steering.ts';
import { teach } from '../store/lesson.ts';
import { activePlay, dragTo, swipe, walkTo } from '../store/moves.ts';
import { store } from '../store/state.ts';

/** What the pointer and the keys do on the maze. Points are in the maze's units. */
export interface Tool {
  /** A press. True to take the drag that follows, which otherwise swipes or pans. */
  grab?(point: Point, cellSize: number): boolean;
  drag?(point: Point): void;
  /** The end of a drag. It is `cancelled` where a second finger turned it into a pinch. */
  release?(cancelled: boolean): void;
  /** A press that was not grabbed and did not move. */
  tap?(point: Point): void;
  swipe?(vector: Point): void;
  /** The mouse has moved to a point, or left the maze, with no button down. */
  hover?(point: Point | undefined): void;
  /** True where the tool has used the key. `direction` is set for the direction keys. */
  key?(event: KeyboardEvent, direction: Direction | undefined): boolean;
}

/** In CSS pixels: a finger this close to the marker takes hold of the thread. */
const GRIP = 24;

function cellAt({ x, y }: Point): number {
  return store.getState().maze?.grid.cellAt(x, y) ?? NO_CELL;
}

function onCell(action: (cell: number) => void): (point: Point) => void {
  return (point) => {
    if (cellAt(point) !== NO_CELL) action(cellAt(point));
  };
}

const threadTool: Tool = {
  grab(point, cellSize) {
    const { run } = activePlay()!;
    const { x, y } = run.maze.grid.layout.centre(run.cell);
    return Math.hypot(point.x - x, point.y - y) < Math.max(0.6, GRIP / cellSize);
  },
  drag: onCell(dragTo),
  tap: onCell(walkTo),
  swipe,
};

const distanceTool: Tool = {
  tap: onCell((from) => teach({ from })),
  key(_, direction) {
    const { maze, lesson } = store.getState();
    if (!maze || !direction) return false;
    const { x, y } = maze.grid.layout.centre(lesson.from ?? maze.start);
    this.tap?.({ x: x + VECTORS[direction].x, y: y + VECTORS[direction].y });
    return true;
  },
};

let editorTool: Tool = {};

/** The Make tab brings its own tool when it loads. */
export function setEditorTool(tool: Tool): void {
  editorTool = tool;
}

export function currentTool(): Tool {
  const { tab, distances } = store.getState();
  if (tab === 'make') return editorTool;
  if (distances) return distanceTool;
  return activePlay() ? threadTool : {};
}
