import type { Point } from '../../../../core/grid/geometry.ts';
import type { Projection } from '../reading.ts';
import { LeastSquares } from './least-squares.ts';

export function project(map: Projection, { x, y }: Point): Point {
  const depth = map[6] * x + map[7] * y + map[8];
  return {
    x: (map[0] * x + map[1] * y + map[2]) / depth,
    y: (map[3] * x + map[4] * y + map[5]) / depth,
  };
}

/** The map back. Its scale does not matter, so the adjugate will do. */
export function inverse([a, b, c, d, e, f, g, h, i]: Projection): Projection {
  return [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ].flat();
}

/** One map after another. */
export function chain(...maps: readonly Projection[]): Projection {
  return maps.reduce((first, next) =>
    first.map((_, at) => {
      const [row, column] = [at - (at % 3), at % 3];
      return [0, 1, 2].reduce((sum, k) => sum + next[row + k] * first[3 * k + column], 0);
    }),
  );
}

/** Stretches, then shifts. */
export function stretch(across: number, down = across, left = 0, top = 0): Projection {
  return [across, 0, left, 0, down, top, 0, 0, 1];
}

export function turn(angle: number): Projection {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos, -sin, 0, sin, cos, 0, 0, 0, 1];
}

/** The projection that comes nearest to some map of a rectangle at the origin. */
export function projectionLike(
  place: (point: Point) => Point,
  width: number,
  height: number,
): Projection {
  const fit = new LeastSquares(Array<number>(8).fill(0));
  const shares = [0, 0.25, 0.5, 0.75, 1];
  for (const v of shares) {
    for (const u of shares) {
      const { x, y } = place({ x: u * width, y: v * height });
      fit.add([u, v, 1, 0, 0, 0, -u * x, -v * x], x);
      fit.add([0, 0, 0, u, v, 1, -u * y, -v * y], y);
    }
  }
  return chain(stretch(1 / width, 1 / height), [...fit.solve(), 1]);
}
