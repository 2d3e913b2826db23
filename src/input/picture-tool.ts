import { clamp, gap, type Point } from '../core/grid/geometry.ts';
import { VECTORS, type Direction } from '../game/steering.ts';
import { updateMode, type App } from '../store/app.ts';
import { modeIf } from '../store/mode.ts';
import { chooseTool, correct, undoCorrection } from '../store/picture/correcting.ts';
import { closePicture } from '../store/picture/opening.ts';
import { solvePicture } from '../store/picture/solving.ts';
import { PICTURE_TOOLS, type Corrections, type End } from '../store/picture/state.ts';
import type { PictureViewport } from '../store/views/view.ts';
import { isUndo, meaningOf } from './keys.ts';
import { GRIP, type Drag, type Tool } from './tools.ts';

// In CSS pixels, so that zooming in makes for finer work.
const RADII = { wall: 2, floor: 6 };
const KEY_STEP = 12;
const FINE_KEY_STEP = 2;

/** What the pointer and the keys do on a picture. Points are in its pixels. */
export function pictureTool(app: App, viewport: PictureViewport): Tool {
  const { picture, mode } = app.getState();
  const { tool, reading } = picture!;
  const { cursor, draft } = modeIf('picture', mode) ?? {};
  const draws = tool === 'wall' || tool === 'floor';
  const within = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, reading.width - 0.5),
    y: clamp(y, 0, reading.height - 0.5),
  });
  const inHand = (): Corrections | undefined => modeIf('picture', app.getState().mode)?.draft;
  const hold = (change?: Corrections): void => updateMode(app, 'picture', { draft: change });
  const release = (cancelled: boolean): void => {
    const change = inHand();
    if (change && !cancelled) void correct(app, change);
    else hold();
  };
  const stroke = (point: Point): void => {
    if (!draws) return;
    const radius = Math.max(0.5, RADII[tool] / viewport.cellSize);
    const points = inHand()?.touches?.[0].points ?? [];
    if (points.length > 0 && gap(points.at(-1)!, point) < radius / 2) return;
    hold({ touches: [{ makes: tool, radius, points: [...points, point] }] });
  };
  const tap = (point: Point): void => {
    if (tool === 'from' || tool === 'to') void correct(app, { [tool]: within(point) });
  };

  function grab(point: Point): Drag | undefined {
    updateMode(app, 'picture', { cursor: undefined, draft: undefined });
    if (draws) {
      stroke(point);
      return { move: stroke, release };
    }
    const away = (end: End): number => (reading[end] ? gap(reading[end], point) : Infinity);
    const end = away('from') <= away('to') ? 'from' : 'to';
    if (away(end) * viewport.cellSize > GRIP) return undefined;
    return { move: (to) => hold({ [end]: within(to) }), release, mayBeTap: true };
  }

  function moveCursor(direction: Direction | undefined, step: number): Point {
    const middle = { x: reading.width / 2, y: reading.height / 2 };
    const { x, y } = cursor ?? reading[tool === 'to' ? 'to' : 'from'] ?? middle;
    const vector = direction ? VECTORS[direction] : { x: 0, y: 0 };
    const length = step / viewport.cellSize;
    const moved = within({ x: x + vector.x * length, y: y + vector.y * length });
    updateMode(app, 'picture', { cursor: moved });
    viewport.reveal(moved);
    return moved;
  }

  function key(event: KeyboardEvent, direction: Direction | undefined): boolean {
    const { busy, error, chooser } = app.getState();
    const { shortcut } = meaningOf(event, app.getState());
    const numbered = PICTURE_TOOLS[Number(/^Digit(\d)/.exec(event.code)?.[1]) - 1];
    if (isUndo(event)) void undoCorrection(app);
    else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (direction) {
      const moved = moveCursor(direction, event.shiftKey ? FINE_KEY_STEP : KEY_STEP);
      if (draft) stroke(moved);
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (event.repeat) return true;
      if (draft) release(false);
      else (draws ? stroke : tap)(moveCursor(undefined, 0));
    } else if (event.key === 'Escape' && !busy && !error && !chooser) {
      if (draft) hold();
      else closePicture(app);
    } else if (shortcut?.code === 'KeyR') void solvePicture(app);
    // The keys that zoom are to zoom the picture.
    else if (shortcut?.repeats || shortcut?.code === 'KeyF') shortcut.run(app, viewport);
    else if (numbered) chooseTool(app, numbered);
    else return false;
    return true;
  }

  return { grab, tap, key };
}
