import type { Grid } from '../../grid/grid.ts';
import { choice, percent, type Values } from '../../options.ts';
import type { Random } from '../../random.ts';
import { Boxes } from './boxes.ts';
import { Patches } from './patches.ts';
import type { Region, Regions } from './regions.ts';

export const cutOptions = {
  cut: choice(['line', 'cross']),
  stray: percent(100),
  edges: percent(),
};
export type CutOptions = Values<typeof cutOptions>;

/** A grid, ready to be cut. Both kinds give the same regions, but boxes are much quicker. */
export function regionsOf(grid: Grid): Regions {
  const { mask, crossings } = grid.plan;
  return grid.layout.lattice?.stacked && !mask && !crossings ? new Boxes(grid) : new Patches(grid);
}

export interface Cut {
  readonly parts: Region[];
  /** Every wall between two of the parts. */
  readonly walls: readonly number[];
  /** Just enough of those walls to join the parts. */
  readonly doors: readonly number[];
}

/** Chooses where to divide a region, and where to leave doors. */
export function cutAcross(
  regions: Regions,
  region: Region,
  random: Random,
  options: CutOptions,
): Cut {
  const walls: number[] = [];
  const parts = split(regions, region, walls, random, options);
  return { parts, walls, doors: regions.doors(parts, walls, random) };
}

/** Cuts a region across its longer side, or both ways for a cross, and returns the parts. */
function split(
  regions: Regions,
  region: Region,
  walls: number[],
  random: Random,
  options: CutOptions,
): Region[] {
  const { left, top, width, height } = region;
  const cross = options.cut === 'cross' && width > 1 && height > 1;
  const upright = cross || width > height || (width === height && random.chance(50));
  const column = upright ? left + place(width, random, options) * regions.chart.pitches[top] : 0;
  if (upright && !cross) return regions.cut(region, 'columnOf', column, walls);
  const row = top + place(height, random, options);
  if (!cross) return regions.cut(region, 'rowOf', row, walls);
  const halves = regions.cut(region, 'columnOf', column, walls);
  return halves.flatMap((half) => regions.cut(half, 'rowOf', row, walls));
}

const MOST_PULLS = 4;

/** How many cells of a side of some length lie before a cut: at least one, and not all. */
function place(length: number, random: Random, { stray, edges }: CutOptions): number {
  const places = length - 1;
  const margin = Math.floor(((places - 1) * (100 - stray)) / 200);
  const choices = places - 2 * margin;
  const offCentre = (choice: number): number => Math.abs(2 * choice + 1 - choices);
  let chosen = random.below(choices);
  // Each pull draws again, and keeps whichever place is nearer an edge.
  for (let pull = 0; edges > 0 && pull < MOST_PULLS; pull++) {
    const other = random.chance(edges) ? random.below(choices) : chosen;
    if (offCentre(other) > offCentre(chosen)) chosen = other;
  }
  return 1 + margin + chosen;
}
