import type { Point } from '../../../../core/grid/geometry.ts';
import { STEP } from '../../../masks/distance.ts';
import { apart, middleOf } from '../../../masks/mask.ts';
import type { Ground } from './ground.ts';

/** A way of dots as a smooth line of few points, none of which has moved far enough to meet a wall. */
export function smoothed(ground: Ground, way: readonly number[]): Point[] {
  const points = way.map((dot) => middleOf(ground, dot));
  const rooms = way.map((dot) => Math.max(0, ground.clearance[dot] / STEP - 1));
  const rounded = points.map((point, at) => {
    const reach = Math.floor(Math.min(ground.corridor / 2, rooms[at], at, way.length - 1 - at));
    let [x, y] = [0, 0];
    for (let other = at - reach; other <= at + reach; other++) {
      x += points[other].x - point.x;
      y += points[other].y - point.y;
    }
    return { x: point.x + x / (2 * reach + 1), y: point.y + y / (2 * reach + 1) };
  });
  return thinned(rounded, Math.min(0.4, ground.corridor / 30));
}

/** Leaves out the points that lie nearly on the line between their neighbours. */
function thinned(points: readonly Point[], tolerance: number): Point[] {
  const kept = [points[0]];
  let anchor = 0;
  for (let at = 2; at < points.length; at++) {
    const [from, to] = [points[anchor], points[at]];
    const strays = ({ x, y }: Point): boolean =>
      Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) >
      tolerance * apart(from, to);
    if (strays(points[(anchor + at) >> 1]) || strays(points[at - 1])) {
      anchor = at - 1;
      kept.push(points[anchor]);
    }
  }
  return [...kept, points.at(-1)!];
}
