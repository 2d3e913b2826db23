import type { Point } from '../core/grid/geometry.ts';
import { NO_CELL } from '../core/grid/layout.ts';
import { lessonStroke, type LessonBrush } from '../editor/lesson-brushes.ts';
import type { Stroke } from '../editor/strokes/stroke.ts';
import { VECTORS } from '../game/steering.ts';
import type { App } from '../store/app.ts';
import { finishSketch, sketchLesson, touchable, undoSketch } from '../store/learn/hands-on.ts';
import { pointAt } from '../store/learn/lesson.ts';
import { predict, quizTrack } from '../store/learn/predict.ts';
import type { Track } from '../store/learn/state.ts';
import { modeIf } from '../store/mode.ts';
import { isUndo } from './keys.ts';
import { hovering, SMALLEST_CELL, stroking } from './stroking.ts';
import { gripFor, type Tool } from './tools.ts';

export function lessonTool(app: App): Tool {
  const state = app.getState();
  const track = quizTrack(state);
  if (track) return predictingTool(app, track);
  const brushAt = (cellSize: number): LessonBrush =>
    cellSize < SMALLEST_CELL ? 'move' : state.lessonBrush;
  const strokeAt = (point: Point, cellSize: number): Stroke | undefined => {
    const maze = touchable(state);
    return maze && lessonStroke(brushAt(cellSize), maze, point, gripFor(cellSize));
  };
  return {
    hover(point, cellSize) {
      const stroke = point && strokeAt(point, cellSize);
      return hovering(app, stroke, stroke?.holds === undefined ? point : undefined);
    },
    key(event) {
      const undoes = isUndo(event);
      if (undoes) undoSketch(app);
      return undoes;
    },
    grab(point, cellSize) {
      const stroke = strokeAt(point, cellSize);
      const drag =
        stroke && stroking(app, stroke, sketchLesson, (cancelled) => finishSketch(app, cancelled));
      // A press that only takes hold of an end must not move it to the cell under the finger.
      if (brushAt(cellSize) !== 'move') drag?.move(point);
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
