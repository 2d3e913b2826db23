import type { Point } from '../../core/grid/geometry.ts';
import type { Maze } from '../../core/maze.ts';
import { beginStroke, brushInUse } from '../../editor/brushes.ts';
import { applyEdits, type Edit } from '../../editor/edits.ts';
import { dragStroke } from '../../editor/strokes/dragging.ts';
import type { Stroke } from '../../editor/strokes/stroke.ts';
import { nameOf } from '../../game/puzzle-words.ts';
import { say } from '../../messages/phrase.ts';
import { updateMode, type App } from '../app.ts';
import { modeIf } from '../mode.ts';
import type { State } from '../state.ts';
import { commit, draftOf, editable } from './editor.ts';
import { refreshMake } from './refresh.ts';

/** The stroke that a press would begin: one of the brush in use, unless something is being carried. */
export function strokeAt({ editor, mode }: State, maze: Maze, point: Point): Stroke {
  const carried = modeIf('make', mode)?.carried;
  if (carried !== undefined) return dragStroke(maze, carried);
  const brush = brushInUse(editor.brush, maze);
  return beginStroke(brush, maze, point, brush === 'terrain' ? editor.cost : editor.pair);
}

export function pressBrush(app: App, maze: Maze, point: Point): Stroke {
  const stroke = strokeAt(app.getState(), maze, point);
  const pair = stroke.picks;
  if (pair !== undefined) {
    app.setState(({ editor }) => ({ editor: { ...editor, pair } }));
    updateMode(app, 'make', { said: say.cursor.picked(nameOf({ kind: 'key', pair })) });
  }
  return stroke;
}

/** Keeps a stroke. What it held and left in place is picked up, for the next press to put down. */
export function liftBrush(app: App, stroke: Stroke): 'changed' | 'picked up' | 'unchanged' {
  const wasCarrying = modeIf('make', app.getState().mode)?.carried !== undefined;
  updateMode(app, 'make', { carried: undefined });
  if (keepSketch(app)) return 'changed';
  if (wasCarrying || stroke.picks !== undefined || !stroke.tapped?.()) return 'unchanged';
  updateMode(app, 'make', { carried: stroke.holds, said: say.editor.pickedUp() });
  return 'picked up';
}

/** Shows all the edits of the stroke in hand, in place of those shown before. */
export function sketch(app: App, edits: readonly Edit[]): void {
  const maze = editable(app.getState());
  if (!maze) return;
  updateMode(app, 'make', { draft: edits.length > 0 ? applyEdits(maze, edits) : maze });
  refreshMake(app);
}

/** Makes the stroke in hand one step of the history. False where it changed nothing. */
export function keepSketch(app: App): boolean {
  const draft = draftOf(app);
  const changed = draft !== undefined && draft !== app.getState().current?.maze;
  if (changed) commit(app, draft);
  dropSketch(app);
  return changed;
}

export function dropSketch(app: App): void {
  updateMode(app, 'make', { draft: undefined });
  refreshMake(app);
}
