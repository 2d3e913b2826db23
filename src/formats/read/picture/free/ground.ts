// The floor of a maze as something to walk on.
import { greatest } from '../../../../core/collections/extremes.ts';
import { grow, type Box, type Point } from '../../../../core/grid/geometry.ts';
import { distancesTo, middleOfBand } from '../../../masks/distance.ts';
import { cropped, dotAt, forEachWithin, middleOf, times, type Mask } from '../../../masks/mask.ts';
import type { Sight } from '../ink/sight.ts';

/** It has a rim of dots that are no floor, so every dot of floor has all its neighbours. */
export interface Ground extends Mask {
  /** Its place among the dots of the sight. */
  readonly box: Box;
  readonly scale: number;
  /** How far each dot of floor is from a wall. 0 on walls and outside the maze. */
  readonly clearance: Uint16Array;
  /** In dots. */
  readonly corridor: number;
}

export function groundOf({ walls, inside, corridor }: Sight): Ground {
  const { width, scale } = walls;
  const top = Math.floor(inside.dots.indexOf(1) / width);
  const bottom = Math.floor(inside.dots.lastIndexOf(1) / width) + 1;
  const box = grow({ left: 0, top, right: width, bottom }, 1);
  const within = cropped(inside, box);
  const clearance = distancesTo(cropped(walls, box));
  for (let dot = 0; dot < clearance.length; dot++) clearance[dot] *= within.dots[dot];
  return { ...within, box, scale, clearance, corridor: corridor / scale };
}

export function inPixels({ box, scale }: Ground, { x, y }: Point): Point {
  return times({ x: x + box.left, y: y + box.top }, scale);
}

/** The dots from the floor nearest to a pixel up to the middle of its corridor. */
export function footholdAt(ground: Ground, pixel: Point): number[] | undefined {
  const { box, scale, clearance, corridor, width } = ground;
  const under = dotAt(ground, { x: pixel.x / scale - box.left, y: pixel.y / scale - box.top });
  const point = middleOf(ground, under);
  const climb = (first: number): number[] => {
    const dots = [first];
    for (let dot = first; clearance[dot] < middleOfBand(0.7 * corridor);) {
      const sides = [dot - 1, dot + 1, dot - width, dot + width].filter((side) => clearance[side]);
      const corners =
        sides.length < 4 ? [] : [-1, 1].flatMap((x) => [dot + x - width, dot + x + width]);
      const next = greatest([dot, ...sides, ...corners], (each) => clearance[each])!;
      if (next === dot) break;
      dots.push((dot = next));
    }
    return dots;
  };
  // The eye of a letter is floor too, but leads nowhere.
  const roomy = Math.min(middleOfBand(0.4 * corridor), middleOfBand(corridor - 1));
  for (let reach = 1; reach < 2 * (width + ground.height); reach *= 2) {
    const near: [dot: number, distance: number][] = [];
    forEachWithin(ground, point, reach, (dot, distance) => {
      if (clearance[dot]) near.push([dot, distance]);
    });
    for (const [dot] of near.sort((one, other) => one[1] - other[1])) {
      const dots = climb(dot);
      if (clearance[dots.at(-1)!] >= roomy) return dots;
    }
  }
  return undefined;
}
