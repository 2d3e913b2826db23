import { between } from '../../../../core/grid/geometry.ts';
import type { Touch } from '../reading.ts';
import { apart, forEachWithin, times, type Mask } from './mask.ts';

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
