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
import { SMALLEST_CELL, stroking } from './stroking.ts';
import type { Tool } from './tools.ts';

export function editingTool(app: App): Tool {
  return {
    grab(point, cellSize) {
      const maze = editable(app.getState());
      if (!maze || cellSize < SMALLEST_CELL) return undefined;
      setCursor(app, { cursor: undefined, said: undefined });
      const drag = stroking(app, pressBrush(app, maze, point), sketch, (cancelled) =>
        cancelled ? dropSketch(app) : keepSketch(app),
      );
      drag.move(point);
      return drag;
    },
    tap: () => editable(app.getState()) && notify(app, say.notices.zoomToEdit()),
    key: (event, direction) =>
      !modeIf('make', app.getState().mode)?.draft && editByKey(app, event, direction),
  };
}
