import type { Point } from '../../../../core/grid/geometry.ts';
import { rowsWith, type Mask } from '../../../masks/mask.ts';

const NORMALS = Array.from({ length: 48 }, (_, turn): Point => {
  const angle = (turn * Math.PI) / 24;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

/** Tells how far a point lies outside a band stretched round the set dots. Within, it is negative. */
export function hullOf(mask: Mask): (point: Point) => number {
  const rows = rowsWith(mask);
  const reaches = NORMALS.map(({ x, y }) =>
    rows.reduce(
      (most, { left, top, right }) => Math.max(most, (x < 0 ? left : right) * x + (top + 0.5) * y),
      -Infinity,
    ),
  );
  return ({ x, y }) =>
    Math.max(...NORMALS.map((normal, at) => x * normal.x + y * normal.y - reaches[at]));
}
