import { say } from '../messages/phrase.ts';
import type { App } from '../store/app.ts';
import { editable, putBack, setCursor } from '../store/make/editor.ts';
import { dropSketch, liftBrush, pressBrush, sketch, strokeAt } from '../store/make/sketch.ts';
import { notify } from '../store/messages.ts';
import { modeIf } from '../store/mode.ts';
import { editByKey } from './editing-keys.ts';
import { hovering, SMALLEST_CELL, stroking } from './stroking.ts';
import type { Tool } from './tools.ts';

export function editingTool(app: App): Tool {
  return {
    grab(point, cellSize) {
      const maze = editable(app.getState());
      if (!maze || cellSize < SMALLEST_CELL) return undefined;
      setCursor(app, { cursor: undefined, said: undefined });
      const stroke = pressBrush(app, maze, point);
      const drag = stroking(app, stroke, sketch, (cancelled) =>
        cancelled ? dropSketch(app) : liftBrush(app, stroke),
      );
      drag.move(point);
      return drag;
    },
    hover(point, cellSize) {
      const state = app.getState();
      const maze = cellSize < SMALLEST_CELL ? undefined : editable(state);
      return hovering(app, maze && point && strokeAt(state, maze, point), point);
    },
    tap: () => editable(app.getState()) && notify(app, say.notices.zoomToEdit()),
    key(event, direction) {
      const { draft, aim, carried } = modeIf('make', app.getState().mode) ?? {};
      if (draft) return false;
      if (aim) hovering(app, undefined);
      if (event.key !== 'Escape' || carried === undefined) return editByKey(app, event, direction);
      putBack(app);
      return true;
    },
  };
}
