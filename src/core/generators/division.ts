import type { Grid } from '../grid/grid.ts';
import { NO_SLOT } from '../grid/slots.ts';
import { choice, percent, span, type Values } from '../options.ts';
import type { Random } from '../random.ts';
import { defineScript } from '../trace/script.ts';
import { Boxes } from './regions/boxes.ts';
import { defineGenerator, type Carving } from './generator.ts';
import { Patches } from './regions/patches.ts';
import type { Region, Regions } from './regions/regions.ts';
import { wallCell, wallSlot } from './walls.ts';

const PUSH_REGION = { list: 'add', valued: true } as const;

const { script, line } = defineScript(
  { id: 'division', order: 'newest', regions: true },
  {
    start: PUSH_REGION,
    loop: {},
    pop: { list: 'remove' },
    look: {},
    wall: { wall: 'close' },
    door: {},
    push: PUSH_REGION,
  },
);

export const cutOptions = {
  cut: choice(['line', 'cross']),
  stray: percent(100),
  edges: percent(),
};
type CutOptions = Values<typeof cutOptions>;

export const division = defineGenerator({
  script,
  options: { ...cutOptions, room: span(1, 1) },
  addsWalls: true,

  carve(carving, options) {
    divide(carving, regionsOf(carving.grid), options.room, options);
  },
});

/** A grid, ready to be cut. Both kinds give the same regions, but boxes are much quicker. */
export function regionsOf(grid: Grid): Regions {
  const { mask, crossings } = grid.plan;
  return grid.layout.lattice?.stacked && !mask && !crossings ? new Boxes(grid) : new Patches(grid);
}

/** Divides until only corridors and rooms of at most `room` cells a side are left over. */
export function divide(
  { grid, passages, random, trace }: Carving,
  regions: Regions,
  room: number,
  options: CutOptions,
  onLeftOver?: (region: Region) => void,
): void {
  const stack = [regions.whole()];
  trace?.phase(script);
  trace?.step(line.start, stack[0].corner, NO_SLOT, stack[0].size);

  for (let region = stack.pop(); region; region = stack.pop()) {
    trace?.step(line.pop, region.corner);
    if (!region.hasLoop || Math.max(region.width, region.height) <= room) {
      onLeftOver?.(region);
      continue;
    }
    const walls: number[] = [];
    const parts = split(regions, region, walls, random, options);
    const doors = regions.doors(parts, walls, random);
    for (const wall of walls) {
      const isDoor = doors.includes(wall);
      if (!isDoor) grid.close(passages, wallCell(wall), wallSlot(wall));
      trace?.step(isDoor ? line.door : line.wall, wallCell(wall), wallSlot(wall));
    }
    for (const part of parts.reverse()) {
      stack.push(part);
      trace?.step(line.push, part.corner, NO_SLOT, part.size);
    }
  }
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
