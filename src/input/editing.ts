import { beginStroke, type Stroke } from '../editor/brushes.ts';
import type { Edit } from '../editor/edits.ts';
import { dropSketch, editable, keepSketch, sketch } from '../store/editor.ts';
import { making } from '../store/making.ts';
import { notify } from '../store/messages.ts';
import { store } from '../store/state.ts';
import { editByKey } from './editing-keys.ts';
import type { Tool } from './tools.ts';

/** In CSS pixels: nobody can aim at smaller cells, so a drag pans. */
const SMALLEST_CELL = 4;

/** The stroke in hand, with the edits that wait for the next frame: each showing copies the maze. */
let held: { stroke: Stroke; subject: number; waiting: Edit[] } | undefined;

export const editingTool: Tool = {
  grab(point, cellSize) {
    const maze = editable();
    if (!maze || cellSize < SMALLEST_CELL) return false;
    const stroke = beginStroke(making.getState().brush, maze, point);
    held = { stroke, subject: store.getState().subject, waiting: [] };
    making.setState({ cursor: undefined, said: undefined });
    this.drag?.(point);
    return true;
  },
  drag(point) {
    if (!held) return;
    if (held.waiting.length === 0) requestAnimationFrame(showWaiting);
    held.waiting.push(...held.stroke.reach(point));
  },
  release(cancelled) {
    held?.waiting.push(...(held.stroke.lift?.() ?? []));
    showWaiting();
    held = undefined;
    if (cancelled) dropSketch();
    else keepSketch();
  },
  tap: () => editable() && notify('Zoom in to edit.'),
  key: (event, direction) => !held && editByKey(event, direction),
};

function showWaiting(): void {
  // Another maze can arrive in the middle of a stroke.
  if (held?.subject === store.getState().subject) sketch(held.waiting.splice(0));
}
