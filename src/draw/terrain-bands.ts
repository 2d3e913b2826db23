import { idsOf } from '../core/options.ts';
import { MOST_COST, TERRAINS, type TerrainId } from '../core/terrain.ts';

/** Lines through points from -1 to 1, each as x, y, x, y and so on. */
type Sign = readonly (readonly number[])[];

/** A range of costs that is drawn alike, and is one entry of a legend. */
export interface Band {
  readonly kind: TerrainId | 'rough';
  readonly least: number;
  readonly most: number;
  /** The share of ink in its wash. */
  readonly depth: number;
  readonly sign: Sign;
}

const wave = (y: number): number[] =>
  [0.15, -0.1, -0.18, 0, 0.18, 0.1, -0.15].flatMap((swell, at) => [at / 3 - 1, y + swell]);

const PINE = [
  [0, -1, 0.7, 0.5, -0.7, 0.5, 0, -1],
  [0, -1, 0, 1],
];

const LOOKS = {
  forest: { depth: 0.24, sign: PINE },
  swamp: { depth: 0.34, sign: [wave(-0.4), wave(0.4)] },
};

export const NAMED_BANDS: readonly Band[] = idsOf(TERRAINS).map((kind) => ({
  kind,
  least: TERRAINS[kind],
  most: TERRAINS[kind],
  ...LOOKS[kind],
}));

/** More strokes than this are not counted at a glance. */
const MOST_BANDS = 4;

const known = new WeakMap<Uint16Array, readonly Band[]>();

/**
 * The bands of a maze's costs, cheapest first. Open ground has none. Where there are other costs than
 * the named ones, all are split evenly, and each band has one stroke more than the last.
 */
export function bandsOf(costs: Uint16Array): readonly Band[] {
  if (!known.has(costs)) known.set(costs, split(costsIn(costs)));
  return known.get(costs)!;
}

export function bandOf(bands: readonly Band[], cost: number): Band | undefined {
  return cost > 1 ? bands.find(({ most }) => cost <= most) : undefined;
}

function costsIn(costs: Uint16Array): number[] {
  const seen = new Uint8Array(MOST_COST + 1);
  for (let cell = 0; cell < costs.length; cell++) seen[costs[cell]] = 1;
  const present: number[] = [];
  for (let cost = seen.indexOf(1, 2); cost > 0; cost = seen.indexOf(1, cost + 1))
    present.push(cost);
  return present;
}

function split(present: readonly number[]): Band[] {
  const named = NAMED_BANDS.filter(({ least }) => present.includes(least));
  if (named.length === present.length) return named;
  const count = Math.min(MOST_BANDS, present.length);
  const first = (band: number): number => Math.floor((band * present.length) / count);
  return Array.from({ length: count }, (_, band) => ({
    kind: 'rough',
    least: present[first(band)],
    most: present[first(band + 1) - 1],
    depth: 0.06 + (0.38 * (band + 1)) / count,
    sign: Array.from({ length: band + 1 }, (_, stroke) => {
      const x = 0.6 * (stroke - band / 2);
      return [x, -0.7, x, 0.7];
    }),
  }));
}
