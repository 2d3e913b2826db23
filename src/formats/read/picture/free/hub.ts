import type { Point } from '../../../../core/grid/geometry.ts';
import { distancesTo, STEP, widthAt } from '../../../masks/distance.ts';
import { apart, dotAt, forEachWithin, middleOf, times } from '../../../masks/mask.ts';
import type { Sight } from '../ink/sight.ts';

/** The middle of a maze. It is `plain` if the maze is round, or has a room there. */
export function hubOf({ inside, walls, corridor }: Sight): { centre: Point; plain: boolean } {
  const { width, dots, scale } = inside;
  let [area, sumX, sumY] = [0, 0, 0];
  for (let dot = 0; dot < dots.length; dot++) {
    area += dots[dot];
    sumX += dots[dot] * (dot % width);
    sumY += dots[dot] * Math.floor(dot / width);
  }
  const middle = { x: sumX / area + 0.5, y: sumY / area + 0.5 };
  const radius = Math.sqrt(area / Math.PI);
  let inDisc = 0;
  forEachWithin(inside, middle, radius, (dot) => (inDisc += dots[dot]));

  // Perspective shifts the middle, so the roomiest spot near it is taken.
  const clearance = distancesTo(walls);
  const worth = (dot: number): number =>
    clearance[dot] / STEP - 0.15 * apart(middleOf(walls, dot), middle);
  let hub = dotAt(walls, middle);
  forEachWithin(walls, middle, Math.max(corridor / scale, radius / 6), (dot) => {
    if (worth(dot) > worth(hub)) hub = dot;
  });
  const isRoom = widthAt(clearance[hub]) * scale > 1.55 * corridor;
  const isAmid = apart(middleOf(walls, hub), middle) * scale < 0.6 * corridor;
  const plain = isRoom || (isAmid && inDisc > 0.97 * area);
  return { centre: times(middleOf(walls, hub), scale), plain };
}
