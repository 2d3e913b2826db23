// Solves a maze of any shape on the picture itself.
import { greatest } from '../../../../core/collections/extremes.ts';
import { InputError } from '../../../../core/errors.ts';
import { say, type Phrase } from '../../../../messages/phrase.ts';
import { middleOfBand, widthAt } from '../../../masks/distance.ts';
import { blank, middleOf, uncropped } from '../../../masks/mask.ts';
import { CONVINCING } from '../ink/figures.ts';
import { BREAK } from '../ink/region.ts';
import { named, type Sight } from '../ink/sight.ts';
import type { Bitmap, Corrections, PictureReading } from '../reading.ts';
import { endsOf } from './ends.ts';
import { footholdAt, groundOf, inPixels, type Ground } from './ground.ts';
import { isCleanlyParted } from './parted.ts';
import { bottleneck, middleWay, stepsFrom } from './search.ts';
import { smoothed } from './smooth.ts';

/** A figure less like a maze than this is none, unless someone says where its ends are. */
const LEAST_LIKENESS = 0.3;
/** In widths of a corridor. Any drawing has a shorter way between two gaps in its outline. */
const SHORTEST_WAY = 7;

export function solveFreely(sight: Sight, corrections: Corrections = {}): PictureReading {
  if (sight.likeness < LEAST_LIKENESS && !(corrections.from && corrections.to)) {
    throw new InputError(say.seeing.noMaze());
  }
  const { width, height, walls } = sight;
  const ends = endsOf(sight, corrections);
  const ground = groundOf(sight);
  const [start, goal] = [ends.from, ends.to].map((end) => end && footholdAt(ground, end));
  const [from, to] = [start, goal].map((end) => end && inPixels(ground, middleOf(ground, end[0])));
  const doubts = [...sight.doubts, ...ends.doubts];
  const reading = { width, height, walls, from, to, route: null, notes: ends.notes, doubts };
  if (!start || !goal) return reading;

  const [first, last] = [start.at(-1)!, goal.at(-1)!];
  const tightest = bottleneck(ground, first, last);
  // An opening far narrower than any on the roomiest way is a break in a wall.
  const door = Math.min(0.7 * widthAt(tightest), 0.55 * ground.corridor);
  const least = Math.max(1, Math.min(tightest, middleOfBand(door - 1)));
  const steps = stepsFrom(ground, first, least);
  const flood = floodOf(ground, steps, steps[last], walls);
  if (!tightest) {
    const isSure = doubts.length === 0 && isCleanlyParted(ground, sight, [first, last]);
    return { ...reading, flood, doubts: isSure ? doubts : [...doubts, say.seeing.noWay()] };
  }

  const middle = middleWay(ground, first, last, least);
  const way = [...start.slice(0, -1), ...middle, ...goal.slice(0, -1).reverse()];
  const isGiven = corrections.from && corrections.to;
  const isUnlike = sight.likeness < CONVINCING;
  if (!isGiven && !isUnlike && steps[last] < SHORTEST_WAY * ground.corridor) {
    doubts.unshift(say.seeing.unlikeMaze());
  }
  return {
    ...reading,
    route: smoothed(ground, way).map((point) => inPixels(ground, point)),
    flood,
    doubts: [...doubts, ...doubtsOfWidth(ground, middle, tightest, least, steps[last])],
  };
}

function doubtsOfWidth(
  ground: Ground,
  way: readonly number[],
  tightest: number,
  least: number,
  length: number,
): Phrase[] {
  const { corridor, clearance } = ground;
  const [from, to] = [way[0], way.at(-1)!];
  const narrowest = (dots: readonly number[]): string => {
    const dot = greatest(dots, (each) => -clearance[each])!;
    return named(inPixels(ground, middleOf(ground, dot)));
  };
  if (widthAt(tightest) + 1 < 0.85 * BREAK * corridor)
    return [say.seeing.narrowWay(narrowest(way))];
  const tight = middleOfBand(BREAK * corridor);
  const squeezed = tight < least ? stepsFrom(ground, from, tight)[to] : 0;
  const saves = squeezed > 0 && squeezed < 0.7 * length;
  return saves ? [say.seeing.narrowShortcut(narrowest(middleWay(ground, from, to, tight)))] : [];
}

/** From 1 at the start to 255 at the goal, or at the farthest dot if the goal is cut off. */
function floodOf(ground: Ground, steps: Int32Array, toGoal: number, walls: Bitmap): Bitmap {
  const most = toGoal || steps.reduce((one, other) => Math.max(one, other));
  const flood = blank(ground);
  const { width, dots } = flood;
  const { clearance } = ground;
  for (let dot = 0; dot < dots.length; dot++) {
    if (steps[dot] && steps[dot] <= most) dots[dot] = Math.ceil((255 * steps[dot]) / most);
  }
  // The search kept off the walls. The water runs up to them, always to where there is less room.
  for (const way of [1, -1]) {
    const passed = [1, width - 1, width, width + 1].map((side) => way * side);
    for (let dot = way > 0 ? 0 : dots.length - 1; dot >= 0 && dot < dots.length; dot += way) {
      if (steps[dot] || dots[dot] || !clearance[dot]) continue;
      for (const side of passed) {
        if (clearance[dot - side] > clearance[dot]) dots[dot] ||= dots[dot - side];
      }
    }
  }
  return { ...uncropped(flood, ground.box, walls), scale: walls.scale };
}
