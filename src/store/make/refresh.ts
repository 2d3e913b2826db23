import type { Maze } from '../../core/maze.ts';
import { readyBrush } from '../../editor/brushes.ts';
import { inspect, type Inspection } from '../../editor/inspection.ts';
import { mostStates } from '../../editor/puzzle-verdict.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { updateMode, type App } from '../app.ts';
import { reportFailure } from '../messages.ts';
import { modeIf } from '../mode.ts';
import { betweenFrames } from '../between-frames.ts';
import { keepDesk } from './desk.ts';
import { refreshPreview } from './preview.ts';

/** A pass over this many cells fits well within a frame. */
export const QUICK_CELLS = 256 * 256;
/** And so does a search of this many states. */
const QUICK_STATES = 20_000;

export function isQuick({ grid }: Maze): boolean {
  return grid.size <= QUICK_CELLS;
}

/** Brings the inspection and the preview up to date with the maze and the editor. */
export function refreshMake(app: App): void {
  if (app.getState().mode.kind === 'make') keepDesk(app);
  refreshInspection(app);
  refreshPreview(app);
  refreshBrush(app);
}

/** On a large maze, gets ready for the next stroke. */
export function refreshBrush(app: App): void {
  const { mode, current, editor } = app.getState();
  if (mode.kind !== 'make' || mode.draft || editor.section !== 'edit') return;
  if (current && !isQuick(current.maze))
    void betweenFrames(app, readyBrush(editor.brush, current.maze));
}

function refreshInspection(app: App): void {
  const shown = (): Maze | undefined => {
    const { mode, current } = app.getState();
    return mode.kind === 'make' ? (mode.draft ?? current?.maze) : undefined;
  };
  const maze = shown();
  const { draft, inspection } = modeIf('make', app.getState().mode) ?? {};
  if (!maze || maze === inspection?.maze) return;
  const finish = (found: Inspection): void => {
    if (shown() === maze) updateMode(app, 'make', { inspection: { ...found, maze } });
  };
  // Whatever the worker is still searching is out of date.
  app.runners.inspection.cancel();
  if (maze.puzzle ? mostStates(maze) <= QUICK_STATES : isQuick(maze)) finish(inspect(maze));
  // A large maze or search is inspected between strokes, and keeps its last marks until then.
  else if (!draft) {
    app.runners.inspection
      .run((jobs) => jobs.inspect(encodeMaze(maze)))
      .then(finish, (error) => reportFailure(app, error));
  }
}
