import type { Mask } from '../../../masks/mask.ts';

// Where walls begin and end along the rows of a sheet, summed over all rows.

export interface Profile {
  /** By column: how many rows go from floor to wall at its left edge. The outline is left out. */
  readonly rises: Float64Array;
  /** The same from wall to floor. */
  readonly falls: Float64Array;
  /** Where the ink begins and ends. */
  readonly first: number;
  readonly last: number;
  /** The usual thickness of a wall and width of a corridor. */
  readonly wall: number;
  readonly corridor: number;
}

export interface Peak {
  readonly at: number;
  readonly weight: number;
}

/** Breaks in thin lines make short runs of floor, so those under this length count less. */
const FULL_RUN = 8;

export function profileOf({ width, height, dots }: Mask): Profile {
  const [rises, falls, walls, corridors] = [0, 1, 2, 3].map(() => new Float64Array(width + 1));
  let [first, last] = [width, 0];
  // A bump on a level wall has that wall above or below the floor beside it.
  const isUpright = (floor: number, away: number): boolean =>
    !(dots[floor - width] && dots[floor - width + away]) &&
    !(dots[floor + width] && dots[floor + width + away]);
  for (let y = 1; y < height - 1; y++) {
    const row = y * width;
    let fall = 0;
    for (let rise = 1; rise < width; rise++) {
      if (!dots[row + rise]) continue;
      const rose = isUpright(row + rise - 1, -1);
      const fell = fall > 0 && isUpright(row + fall, 1);
      if (fall === 0) first = Math.min(first, rise);
      if (fall > 0 && rose) rises[rise]++;
      if (fell) falls[fall]++;
      if (fell && rose) corridors[rise - fall] += Math.min(rise - fall, FULL_RUN);
      for (fall = rise; fall < width && dots[row + fall];) fall++;
      if (rose && isUpright(row + fall, 1)) walls[fall - rise]++;
      rise = fall;
    }
    last = Math.max(last, fall);
  }
  return { rises, falls, first, last, wall: usual(walls), corridor: usual(corridors) };
}

/** The length of a run across something, from counts by length. Runs along it are longer. */
function usual(counts: Float64Array): number {
  let ahead = counts.reduce((sum, count) => sum + count, 0) / 4;
  const short = counts.findIndex((count) => (ahead -= count) < 0);
  return short < 0 ? Infinity : centreOfMass(counts, short * 0.6, short * 1.4 + 0.7).at;
}

/** The centre of mass between two places. */
export function centreOfMass(weights: Float64Array, from: number, to: number): Peak {
  let [weight, moment] = [0, 0];
  for (let at = Math.max(0, Math.ceil(from)); at <= to && at < weights.length; at++) {
    weight += weights[at];
    moment += weights[at] * at;
  }
  return { at: moment / weight, weight };
}

/** The heaps in some weights, in order, no two of them within `apart`. */
export function peaksOf(weights: Float64Array, apart: number): Peak[] {
  const near = apart / 2;
  const smooth = weights.map(
    (weight, at) => weight && weight + centreOfMass(weights, at - near, at + near).weight,
  );
  const tallest = [...weights.keys()].filter((at) => smooth[at] > 0);
  tallest.sort((one, other) => smooth[other] - smooth[one]);
  const taken = new Uint8Array(weights.length);
  const peaks: Peak[] = [];
  for (const at of tallest) {
    if (taken[at]) continue;
    peaks.push(centreOfMass(weights, at - near, at + near));
    taken.fill(1, Math.max(0, Math.ceil(at - apart)), Math.floor(at + apart) + 1);
  }
  return peaks.sort((one, other) => one.at - other.at);
}
