import { NO_CELL } from '../core/grid/layout.ts';
import { lessonStroke } from '../editor/lesson-brushes.ts';
import { VECTORS } from '../game/steering.ts';
import type { App } from '../store/app.ts';
import { finishSketch, sketchLesson, touchable, undoSketch } from '../store/learn/hands-on.ts';
import { pointAt } from '../store/learn/lesson.ts';
import { predict, quizTrack } from '../store/learn/predict.ts';
import type { Track } from '../store/learn/state.ts';
import { modeIf } from '../store/mode.ts';
import { letterOf } from './keys.ts';
import { SMALLEST_CELL, stroking } from './stroking.ts';
import { GRIP, type Tool } from './tools.ts';

export function lessonTool(app: App): Tool {
  const state = app.getState();
  const track = quizTrack(state);
  if (track) return predictingTool(app, track);
  return {
    key(event) {
      const undoes = (event.ctrlKey || event.metaKey) && !event.shiftKey && letterOf(event) === 'z';
      if (undoes) undoSketch(app);
      return undoes;
    },
    grab(point, cellSize) {
      const maze = touchable(state);
      const grip = Math.max(0.6, GRIP / cellSize);
      const brush = cellSize < SMALLEST_CELL ? 'move' : state.lessonBrush;
      const stroke = maze && lessonStroke(brush, maze, point, grip);
      const drag =
        stroke && stroking(app, stroke, sketchLesson, (cancelled) => finishSketch(app, cancelled));
      // A press that only takes hold of an end must not move it to the cell under the finger.
      if (brush !== 'move') drag?.move(point);
      return drag;
    },
  };
}

/** A tap picks a cell. So do Enter and Space, once the direction keys have led a ring to it. */
function predictingTool(app: App, { maze: { grid, start }, cursor }: Track): Tool {
  return {
    tap({ x, y }) {
      pointAt(app, undefined);
      if (grid.cellAt(x, y) !== NO_CELL) predict(app, grid.cellAt(x, y));
    },
    key({ key }, direction) {
      const ringed = modeIf('learn', app.getState().mode)?.spotlight;
      const picks = key === 'Enter' || key === ' ';
      if (picks && ringed !== undefined) predict(app, ringed);
      if (!direction) return picks;
      const { x, y } = grid.layout.centre(
        ringed ?? (grid.has(cursor.board.head) ? cursor.board.head : start),
      );
      const next = grid.layout.cellAt(x + VECTORS[direction].x, y + VECTORS[direction].y);
      if (next !== NO_CELL) pointAt(app, next);
      return true;
    },
  };
}
