import type { Box, Point } from '../core/grid/geometry.ts';

export function scaleBox({ left, top, right, bottom }: Box, factor: number): Box {
  return { left: left * factor, top: top * factor, right: right * factor, bottom: bottom * factor };
}

export function union(one: Box | undefined, other: Box): Box {
  if (!one) return other;
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

export function intersection(one: Box, other: Box): Box | undefined {
  const left = Math.max(one.left, other.left);
  const top = Math.max(one.top, other.top);
  const right = Math.min(one.right, other.right);
  const bottom = Math.min(one.bottom, other.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

/** The smallest box of whole numbers around a box. */
export function roundOut({ left, top, right, bottom }: Box): Box {
  const { floor, ceil } = Math;
  return { left: floor(left), top: floor(top), right: ceil(right), bottom: ceil(bottom) };
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x > left && x < right && y > top && y < bottom;
}

/** The smallest box around one or more points. */
export function around(...points: readonly Point[]): Box {
  return points.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })).reduce(union);
}
