// What an eye sees, found by looking from room to room through the gaps. Places across the picture
// are slopes: how far right a thing lies for each unit ahead.
import { between, type Point } from '../../core/grid/geometry.ts';
import type { Room, Rooms, Side } from './rooms.ts';

/** Haze hides all that lies further off, which bounds the cost of a frame on any maze. */
export const REACH = 12;

export interface Eye extends Point {
  readonly room: Room;
  /** In radians, clockwise from the right of the map. */
  readonly angle: number;
  readonly height: number;
}

/** The slice of the picture in which a room shows. */
export interface Glimpse {
  readonly room: Room;
  readonly left: number;
  readonly right: number;
  /** The parapet over which it is seen, down below. */
  readonly over?: Span;
}

/** The part of a straight piece of a side that shows in a glimpse. */
export interface Span extends Glimpse {
  readonly side: Side;
  readonly from: Point;
  readonly to: Point;
  /** From the eye to its middle. */
  readonly distance: number;
}

export interface Sight {
  readonly glimpses: Glimpse[];
  /** Where two overlap, the further comes first. */
  readonly spans: Span[];
}

/** Looks ahead, `slope` to either side. Sight ends at walls, and at rooms that are `shut`. */
export function look(
  rooms: Rooms,
  eye: Eye,
  slope: number,
  shut: (room: Room) => boolean = () => false,
): Sight {
  const [cos, sin] = [Math.cos(eye.angle), Math.sin(eye.angle)];
  const across = ({ x, y }: Point): number => (y - eye.y) * cos - (x - eye.x) * sin;
  const ahead = ({ x, y }: Point): number => (x - eye.x) * cos + (y - eye.y) * sin;
  const sight: Sight = { glimpses: [], spans: [] };

  const spanOf = (glimpse: Glimpse, side: Side, a: Point, b: Point): Span | undefined => {
    const [ax, az, bx, bz] = [across(a), ahead(a), across(b), ahead(b)];
    if (ax * bz >= bx * az) return undefined;
    // How far within the glimpse's left and right edge each end lies.
    const [aLeft, bLeft] = [ax - glimpse.left * az, bx - glimpse.left * bz];
    const [aRight, bRight] = [glimpse.right * az - ax, glimpse.right * bz - bx];
    let [first, last] = [0, 1];
    for (const [start, end] of [
      [aLeft, bLeft],
      [aRight, bRight],
    ]) {
      if (start < 0 && end < 0) return undefined;
      if (start < 0) first = Math.max(first, start / (start - end));
      if (end < 0) last = Math.min(last, start / (start - end));
    }
    if (first >= last) return undefined;
    const [from, to] = [between(a, b, first), between(a, b, last)];
    if (ahead(from) <= 0 || ahead(to) <= 0) return undefined;
    const [left, right] = [across(from) / ahead(from), across(to) / ahead(to)];
    if (right - left < 1e-5) return undefined;
    const distance = Math.hypot((from.x + to.x) / 2 - eye.x, (from.y + to.y) / 2 - eye.y);
    return { room: glimpse.room, over: glimpse.over, left, right, side, from, to, distance };
  };

  const enter = (glimpse: Glimpse, gap?: Span): void => {
    sight.glimpses.push(glimpse);
    const spans: Span[] = [];
    for (const side of rooms.sidesOf(glimpse.room)) {
      for (let at = 1; at < side.points.length; at++) {
        const span = spanOf(glimpse, side, side.points[at - 1], side.points[at]);
        // The cells of a ring curve round, so a part of one can lie before the gap that leads in.
        if (span && (!gap || isBeyond(gap, span))) spans.push(span);
      }
    }
    for (const span of spans.sort((one, other) => other.distance - one.distance)) {
      sight.spans.push(span);
      const { side, left, right, over } = span;
      if (side.kind === 'wall' || span.distance > REACH || shut(side.beyond)) continue;
      const parapet = side.kind === 'parapet' ? span : undefined;
      enter({ room: side.beyond, left, right, over: over ?? parapet }, span);
    }
  };

  enter({ room: eye.room, left: -slope, right: slope });
  return sight;
}

function isBeyond({ side, from, to }: Span, span: Span): boolean {
  const { x, y } = between(span.from, span.to, 0.5);
  const straight = side.points.length === 2 && span.side.points.length === 2;
  return straight || (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x);
}
