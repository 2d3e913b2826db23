import type { Maze } from '../core/maze.ts';
import { Board, Mark } from '../core/trace/board.ts';
import type { Scene } from '../draw/scene.ts';
import { tintWhere } from '../draw/tints.ts';
import { brushRefusal } from '../editor/brushes.ts';
import { inspect, type Inspection } from '../editor/inspection.ts';
import { wrap } from '../worker/parcel.ts';
import { making, UNEDITED, type Making } from './making.ts';
import { reportFailure } from './messages.ts';
import { markHelped } from './progress.ts';
import { store } from './state.ts';
import { inspectionLane } from './workshop.ts';

/** A pass over this many cells fits well within a frame. */
const QUICK_CELLS = 256 * 256;

/** The maze whose inspection was last begun. */
let inspected: Maze | undefined;
let last: { scene: Scene; inspection?: Inspection; withPath: boolean } | undefined;

export function isQuick({ grid }: Maze): boolean {
  return grid.size <= QUICK_CELLS;
}

export function showsPath({ showPath }: Making, maze: Maze): boolean {
  return showPath ?? !maze.recipe;
}

/** Keeps the stage's view and the inspection in step with the maze, until told to stop. */
export function followEdits(): () => void {
  const stops = [
    making.subscribe(refresh),
    store.subscribe(({ editorView }) => editorView ?? refresh()),
  ];
  refresh();
  return () => stops.forEach((stop) => stop());
}

// For as long as the page lives, since the maze also changes while another tab is showing.
store.subscribe(({ subject, maze }, before) => {
  if (subject === before.subject) return;
  const { brush } = making.getState();
  inspected = last = undefined;
  making.setState({ ...UNEDITED, brush: brushRefusal(brush, maze!.grid) ? 'draw' : brush });
});

function refresh(): void {
  const { maze: kept, subject, tab } = store.getState();
  const maze = making.getState().draft ?? kept;
  if (!maze || tab !== 'make') return;
  // A large maze is inspected between strokes, and keeps its last marks until then.
  if (maze !== inspected && (maze === kept || isQuick(maze))) beginInspection(maze);
  const state = making.getState();
  const withPath = showsPath(state, maze);
  const scene = sceneOf(maze, state.inspection, withPath);
  store.setState({ editorView: { scene, subject, spotlight: state.cursor } });
  if (withPath && maze.recipe) markHelped();
}

function beginInspection(maze: Maze): void {
  inspected = maze;
  const show = (found: Inspection): void => {
    if (inspected === maze) making.setState({ inspection: { ...found, maze } });
  };
  if (isQuick(maze)) show(inspect(maze));
  else inspectionLane.run((jobs) => jobs.inspect(wrap(maze))).then(show, reportFailure);
}

/** The same scene for the same parts, so that moving the cursor repaints nothing. */
function sceneOf(maze: Maze, inspection: Inspection | undefined, withPath: boolean): Scene {
  const sameMarks = last && last.inspection === inspection && last.withPath === withPath;
  if (sameMarks && last?.scene.maze === maze) return last.scene;
  const boardOf = (cells?: Uint8Array): Board =>
    Object.assign(new Board(maze.grid, maze.passages), cells && { cells });
  const board = boardOf(inspection?.marks);
  const scene = {
    maze,
    board,
    tint: inspection?.cutOff ? tintWhere((cell) => board.mark(cell) === Mark.Filled) : undefined,
    guide: withPath && inspection ? boardOf(inspection.path) : undefined,
  };
  last = { scene, inspection, withPath };
  return scene;
}
