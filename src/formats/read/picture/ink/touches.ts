import { greatest } from '../../../../core/collections/extremes.ts';
import { between, clamp, type Point } from '../../../../core/grid/geometry.ts';
import { apart, boxRound, copyOf, forEachWithin, times, type Mask } from '../../../masks/mask.ts';
import { piecesOf } from '../../../masks/pieces.ts';
import type { Touch } from '../reading.ts';
import { gapsInPixels, regionOf } from './region.ts';
import type { Sight } from './sight.ts';

/** The same maze with what someone drew and erased, which may open and close its gaps. */
export function retouched(sight: Sight, touches: readonly Touch[]): Sight {
  const { scale } = sight.walls;
  const walls = copyOf(sight.walls);
  applyTouches(walls, touches, scale);
  const marks = sight.marks.filter(({ centre }) => !isTouched(centre, touches));
  const touched = { ...sight, walls: { ...walls, scale }, marks };
  const pieces = piecesOf(walls, 'corners');
  const largest = greatest(pieces, ({ dots }) => dots.length);
  if (!largest) return touched;
  const { inside, gaps } = regionOf(
    walls,
    boxRound(pieces),
    sight.corridor / scale,
    largest.dots[0],
  );
  return { ...touched, inside: { ...inside, scale }, gaps: gapsInPixels(gaps, scale) };
}

/** Whether a stroke covers a pixel, or comes within some reach of it. */
export function isTouched(pixel: Point, touches: readonly Touch[], reach = 0): boolean {
  return touches.some(({ points, radius }) =>
    points.some((to, at) => {
      const from = points[Math.max(0, at - 1)];
      const along = (pixel.x - from.x) * (to.x - from.x) + (pixel.y - from.y) * (to.y - from.y);
      const nearest = between(from, to, clamp(along / (apart(from, to) ** 2 || 1), 0, 1));
      return apart(nearest, pixel) <= radius + reach;
    }),
  );
}

/** Draws what someone corrected onto ink that has a dot for every `scale` pixels. */
export function applyTouches(ink: Mask, touches: readonly Touch[], scale: number): void {
  for (const { makes, points, radius } of touches) {
    const reach = Math.max(0.71, radius / scale);
    const set = (dot: number): void => void (ink.dots[dot] = Number(makes === 'wall'));
    const line = points.map((point) => times(point, 1 / scale));
    line.forEach((to, at) => {
      const from = line[Math.max(0, at - 1)];
      const stamps = Math.min(ink.width + ink.height, Math.ceil((2 * apart(from, to)) / reach));
      for (let stamp = 0; stamp <= stamps; stamp++) {
        forEachWithin(ink, between(from, to, stamp / (stamps || 1)), reach, set);
      }
    });
  }
}
