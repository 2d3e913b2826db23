import type { Point } from '../../core/grid/geometry.ts';
import type { Random } from '../../core/random.ts';

export const uniform = (random: Random, low: number, high: number): number =>
  low + ((high - low) * random.below(10_000)) / 10_000;

/**
 * The pointer events of a hand that means to go through some corners. It drifts by up to `shake`,
 * trembles by a third of that, and reports its place about every `stride`.
 */
export function shaky(random: Random, corners: Point[], shake: number, stride: number): Point[] {
  const drift = (): ((way: number) => number) => {
    const [phase, wavelength] = [uniform(random, 0, 7), shake * uniform(random, 10, 30)];
    return (way) =>
      shake * (Math.sin(phase + (2 * Math.PI * way) / wavelength) + uniform(random, -0.3, 0.3));
  };
  const [across, down] = [drift(), drift()];
  let way = 0;
  const points = corners.slice(1).flatMap((to, index) => {
    const from = corners[index];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const count = Math.ceil(length / stride);
    return Array.from({ length: count }, (_, step) => {
      way += length / count;
      const share = (step + 1) / count;
      return {
        x: from.x + (to.x - from.x) * share + across(way),
        y: from.y + (to.y - from.y) * share + down(way),
      };
    });
  });
  return [{ x: corners[0].x + across(0), y: corners[0].y + down(0) }, ...points];
}
