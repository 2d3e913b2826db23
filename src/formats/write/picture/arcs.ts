import type { Point } from '../../../core/grid/geometry.ts';
import { sweepOf } from '../../../draw/merging.ts';

/** Cuts an arc into equal steps of at most `longest` radians; gives the points between them. */
export function cutArc(
  centre: Point,
  radius: number,
  [from, to, anticlockwise]: readonly [number, number, boolean | undefined],
  longest: number,
): { readonly step: number; readonly points: Point[] } {
  const sweep = sweepOf(from, to, anticlockwise);
  const count = Math.max(1, Math.ceil(Math.abs(sweep) / longest));
  const step = sweep / count;
  const points = Array.from({ length: count + 1 }, (_, index) => ({
    x: centre.x + radius * Math.cos(from + index * step),
    y: centre.y + radius * Math.sin(from + index * step),
  }));
  return { step, points };
}
