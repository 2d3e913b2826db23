import type { Point } from '../core/grid/geometry.ts';
import type { Edit } from '../editor/edits.ts';
import type { Stroke } from '../editor/strokes/stroke.ts';
import type { App } from '../store/app.ts';
import { showAim } from '../store/make/aim.ts';
import { isQuick } from '../store/make/refresh.ts';
import type { Drag } from './tools.ts';

/** In CSS pixels: nobody can aim at smaller cells, so a drag pans. */
export const SMALLEST_CELL = 4;

/**
 * Shows a stroke once a frame. Each showing copies the maze, so on a large one the stroke is only
 * marked over it until the hand lifts.
 */
export function stroking(
  app: App,
  stroke: Stroke,
  show: (app: App, edits: readonly Edit[]) => void,
  finish: (cancelled: boolean) => unknown,
): Drag {
  const { serial, maze } = app.getState().current!;
  // Another maze can arrive in the middle of a stroke.
  const isCurrent = (): boolean => serial === app.getState().current?.serial;
  let frame: number | undefined;
  let shown = '[]';
  const apply = (edits: readonly Edit[]): void => {
    const latest = JSON.stringify(edits);
    if (latest !== shown) show(app, edits);
    shown = latest;
  };
  const preview = (): void => {
    frame = undefined;
    if (!isCurrent()) return;
    const edits = stroke.edits();
    if (isQuick(maze)) apply(edits);
    // Cells that have changed already need no mark.
    const marked = isQuick(maze) ? edits.filter((edit) => 'slot' in edit) : edits;
    showAim(app, marked, edits.length === 0 ? stroke.holds : undefined);
  };
  return {
    move(point) {
      stroke.reach(point);
      frame ??= requestAnimationFrame(preview);
    },
    release(cancelled) {
      if (frame !== undefined) cancelAnimationFrame(frame);
      showAim(app);
      if (isCurrent() && !cancelled) apply(stroke.edits());
      finish(cancelled);
    },
  };
}

/** Marks what a click would do, which is the `stroke` that it would begin. True over what can be dragged. */
export function hovering(app: App, stroke: Stroke | undefined, point?: Point): boolean {
  if (point) stroke?.reach(point);
  showAim(app, stroke?.edits(), stroke?.holds);
  return stroke?.holds !== undefined;
}
