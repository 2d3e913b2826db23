import type { Box, Point } from '../../../../core/grid/geometry.ts';
import type { Mask } from './mask.ts';

const NORMALS = Array.from({ length: 48 }, (_, turn): Point => {
  const angle = (turn * Math.PI) / 24;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

/** Tells how far a point lies outside a band stretched round the dots in a box. Within, it is negative. */
export function hullOf({ width, dots }: Mask, box: Box): (point: Point) => number {
  const reaches = NORMALS.map(() => -Infinity);
  for (let y = box.top; y < box.bottom; y++) {
    const row = dots.subarray(y * width, (y + 1) * width);
    const [first, last] = [row.indexOf(1), row.lastIndexOf(1) + 1];
    if (first < 0) continue;
    NORMALS.forEach((normal, at) => {
      const x = normal.x < 0 ? first : last;
      reaches[at] = Math.max(reaches[at], x * normal.x + (y + 0.5) * normal.y);
    });
  }
  return ({ x, y }) =>
    Math.max(...NORMALS.map((normal, at) => x * normal.x + y * normal.y - reaches[at]));
}
