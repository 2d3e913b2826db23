import type { Point } from '../core/grid/geometry.ts';
import type { Stroke } from '../editor/brushes.ts';
import type { Edit } from '../editor/edits.ts';
import { say } from '../messages/phrase.ts';
import type { App } from '../store/app.ts';
import {
  dropSketch,
  editable,
  keepSketch,
  pressBrush,
  setCursor,
  sketch,
} from '../store/make/editor.ts';
import { notify } from '../store/messages.ts';
import { modeIf } from '../store/mode.ts';
import { editByKey } from './editing-keys.ts';
import type { Drag, Tool } from './tools.ts';

/** In CSS pixels: nobody can aim at smaller cells, so a drag pans. */
const SMALLEST_CELL = 4;

export function editingTool(app: App): Tool {
  return {
    grab(point, cellSize) {
      const maze = editable(app.getState());
      if (!maze || cellSize < SMALLEST_CELL) return undefined;
      setCursor(app, { cursor: undefined, said: undefined });
      const drag = stroking(app, pressBrush(app, maze, point));
      drag.move(point);
      return drag;
    },
    tap: () => editable(app.getState()) && notify(app, say.notices.zoomToEdit()),
    key: (event, direction) =>
      !modeIf('make', app.getState().mode)?.draft && editByKey(app, event, direction),
  };
}

/** The edits of a stroke wait for the next frame, since each showing copies the maze. */
function stroking(app: App, stroke: Stroke): Drag {
  const serial = app.getState().current?.serial;
  const waiting: Edit[] = [];
  const showWaiting = (): void => {
    // Another maze can arrive in the middle of a stroke.
    if (serial === app.getState().current?.serial) sketch(app, waiting.splice(0));
  };
  return {
    move(point: Point) {
      if (waiting.length === 0) requestAnimationFrame(showWaiting);
      waiting.push(...stroke.reach(point));
    },
    release(cancelled) {
      waiting.push(...(stroke.lift?.() ?? []));
      showWaiting();
      if (cancelled) dropSketch(app);
      else keepSketch(app);
    },
  };
}
