import { between, gap, type Point } from '../core/grid/geometry.ts';
import type { App } from '../store/app.ts';
import { noteControls } from '../store/profile.ts';
import type { Viewport } from '../store/views/view.ts';
import { insideTool, toolFor, type Drag, type Tool } from './tools.ts';

// In CSS pixels.
const TAP_SLOP = 8;
const SWIPE_LENGTH = 24;

const WHEEL_ZOOM = 0.0018;
/** A pinch on a touchpad arrives as small turns of the wheel with Control down. */
const PINCH_ZOOM = 0.01;
const PIXELS_PER_LINE = 32;

/** What one pointer does from press to release. Places are in the window. */
interface Gesture {
  move(to: Point, from: Point): void;
  end?(cancelled: boolean): void;
}

export function listenToPointer(app: App, viewport: Viewport): void {
  const { element } = viewport;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;
  /** Where the pointer went down, for as long as its press may still be a tap. */
  let tapAt: Point | undefined;
  const toolAt = (place: Point): Tool => {
    const across = viewport.acrossInside(place);
    return across === undefined ? toolFor(app) : insideTool(app, across);
  };

  const hover = (place?: Point): void => {
    if (gesture) return;
    const grabs = toolFor(app).hover?.(place && viewport.pointAt(place), viewport.cellSize);
    element.style.cursor = grabs ? 'grab' : '';
  };

  element.addEventListener('pointerleave', () => hover());
  element.addEventListener('pointerdown', (event) => {
    const place = placeInWindow(event);
    // The keys go back to the maze, without the focus ring that a keyboard user needs.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    // In a frame, that also kept the keys from coming here from the host.
    window.focus();
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place);
    gesture?.end?.(true);
    tapAt = undefined;
    if (event.pointerType === 'touch') noteControls(app, false);
    if (pointers.size > 1) gesture = panning(viewport);
    else if (viewport.acrossInside(place) !== undefined) {
      gesture = swiping(toolAt(place), place);
      if (event.button === 0) tapAt = place;
    } else if (viewport.jumpByMinimap(place))
      gesture = { move: (to) => viewport.jumpByMinimap(to) };
    else {
      const tool = event.button === 0 ? toolFor(app) : {};
      const drag = tool.grab?.(viewport.pointAt(place), viewport.cellSize);
      // A mouse has no second finger to pan with, so it swipes only where there is nothing to pan.
      const swipes = tool.swipe && (event.pointerType !== 'mouse' || viewport.showsAll);
      if (drag) gesture = dragging(drag, viewport);
      else gesture = swipes ? swiping(tool, place) : panning(viewport);
      if (event.button === 0 && (!drag || drag.mayBeTap)) tapAt = place;
    }
  });

  element.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), placeInWindow(event)];
    if (!from) return hover(event.pointerType !== 'touch' ? to : undefined);
    if (tapAt && gap(tapAt, to) < TAP_SLOP) return;
    tapAt = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((place) => place !== to);
    if (!other) return gesture?.move(to, from);
    const middle = between(to, other, 0.5);
    gesture?.move(middle, between(from, other, 0.5));
    viewport.zoomBy(gap(to, other) / Math.max(1, gap(from, other)), middle);
  });

  const lift = ({ pointerId, type }: PointerEvent): void => {
    if (!pointers.delete(pointerId) || pointers.size > 0) return;
    gesture?.end?.(type === 'pointercancel');
    if (tapAt && type === 'pointerup') toolAt(tapAt).tap?.(viewport.pointAt(tapAt));
    gesture = tapAt = undefined;
  };
  element.addEventListener('pointerup', lift);
  element.addEventListener('pointercancel', lift);
  // Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  element.addEventListener('touchmove', (event) => event.preventDefault());
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener(
    'wheel',
    (event) => {
      // In someone else's page, the wheel is for scrolling that.
      if (app.getState().embedded && !event.ctrlKey) return;
      event.preventDefault();
      const pixels =
        event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      const rate = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_ZOOM : WHEEL_ZOOM;
      viewport.zoomBy(Math.exp(-pixels * rate), placeInWindow(event));
    },
    { passive: false },
  );
}

function panning(viewport: Viewport): Gesture {
  return { move: (to, from) => viewport.panBy({ x: to.x - from.x, y: to.y - from.y }) };
}

function dragging(drag: Drag, viewport: Viewport): Gesture {
  return {
    move(to, from) {
      // A quick hand skips cells between two events, so the stroke is retraced in small steps.
      const steps = Math.ceil((4 * gap(from, to)) / Math.max(4, viewport.cellSize));
      for (let step = 1; step <= steps; step++) {
        drag.move(viewport.pointAt(between(from, to, step / steps)));
      }
    },
    end: (cancelled) => drag.release?.(cancelled),
  };
}

/** One stroke swipes once, and again each time that it turns a corner. */
function swiping(tool: Tool, start: Point): Gesture {
  let anchor = start;
  let heading: Point | undefined;
  return {
    move(to) {
      const length = gap(anchor, to);
      if (length < SWIPE_LENGTH) return;
      const vector = { x: (to.x - anchor.x) / length, y: (to.y - anchor.y) / length };
      anchor = to;
      if (heading && heading.x * vector.x + heading.y * vector.y > 0.5) return;
      heading = vector;
      tool.swipe?.(vector);
    },
  };
}

function placeInWindow({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}
