import type { Stroke } from '../editor/brushes.ts';
import type { Edit } from '../editor/edits.ts';
import type { App } from '../store/app.ts';
import type { Drag } from './tools.ts';

/** In CSS pixels: nobody can aim at smaller cells, so a drag pans. */
export const SMALLEST_CELL = 4;

/** The edits of a stroke wait for the next frame to be shown, since each showing copies the maze. */
export function stroking(
  app: App,
  stroke: Stroke,
  show: (app: App, edits: Edit[]) => void,
  finish: (cancelled: boolean) => unknown,
): Drag {
  const serial = app.getState().current?.serial;
  const waiting: Edit[] = [];
  const showWaiting = (): void => {
    // Another maze can arrive in the middle of a stroke.
    if (waiting.length > 0 && serial === app.getState().current?.serial)
      show(app, waiting.splice(0));
  };
  return {
    move(point) {
      if (waiting.length === 0) requestAnimationFrame(showWaiting);
      waiting.push(...stroke.reach(point));
    },
    release(cancelled) {
      waiting.push(...(stroke.lift?.() ?? []));
      showWaiting();
      finish(cancelled);
    },
  };
}
