import { distancesTo, middleOfBand } from '../../../masks/distance.ts';
import type { Sight } from '../ink/sight.ts';
import type { Ground } from './ground.ts';
import { stepsFrom } from './search.ts';

/** Shares of the floor: the least that each end reaches, and the least that both do. */
const [LEAST_PART, LEAST_WHOLE] = [0.03, 0.95];
/** Where walls meet, they are at most so many times thicker. */
const THICKEST = 2;

/**
 * True where the floor falls into a part for each end, and no wall is a blot. Bridges make more
 * parts, and a mark that was taken for a wall shuts in a small one.
 */
export function isCleanlyParted(ground: Ground, sight: Sight, ends: readonly number[]): boolean {
  const { clearance, scale } = ground;
  const floor = clearance.reduce((count, room) => count + Math.sign(room), 0);
  const [one, other] = ends.map(
    (end) =>
      stepsFrom(ground, end, 1).reduce((count, steps) => count + Math.sign(steps), 0) / floor,
  );
  const blot = middleOfBand((THICKEST * sight.wall) / scale + 1);
  const isClean = distancesTo(sight.walls, 0).every((depth) => depth <= blot);
  return isClean && Math.min(one, other) > LEAST_PART && one + other > LEAST_WHOLE;
}
