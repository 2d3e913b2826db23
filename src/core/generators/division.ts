import { NO_SLOT } from '../grid/slots.ts';
import { span } from '../options.ts';
import { defineScript } from '../trace/script.ts';
import { defineGenerator, type Carving } from './generator.ts';
import { cutAcross, cutOptions, regionsOf, type CutOptions } from './regions/cuts.ts';
import type { Region, Regions } from './regions/regions.ts';
import { wallCell, wallSlot } from '../grid/walls.ts';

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

export const division = defineGenerator({
  script,
  options: { ...cutOptions, room: span(1, 1) },
  addsWalls: true,

  carve(carving, options) {
    divide(carving, regionsOf(carving.grid), options.room, options);
  },
});

/** Divides until only corridors and rooms of at most `room` cells a side are left over. */
export function divide(
  { grid, passages, random, trace }: Carving,
  regions: Regions,
  room: number,
  options: CutOptions,
  onLeftOver?: (region: Region) => void,
): void {
  trace?.phase(script);

  const field = regions.whole();
  const stack = [field];
  trace?.step(line.start, field.corner, NO_SLOT, field.size);

  while (stack.length > 0) {
    const region = stack.pop()!;
    trace?.step(line.pop, region.corner);

    if (isBigEnough(region, room)) {
      const { walls, doors, parts } = cutAcross(regions, region, random, options);
      for (const wall of walls) {
        const cell = wallCell(wall);
        const side = wallSlot(wall);
        if (!doors.includes(wall)) {
          grid.close(passages, cell, side);
          trace?.step(line.wall, cell, side);
        } else {
          trace?.step(line.door, cell, side);
        }
      }
      for (const part of parts.reverse()) {
        stack.push(part);
        trace?.step(line.push, part.corner, NO_SLOT, part.size);
      }
    } else {
      onLeftOver?.(region);
    }
  }
}

/** A region without a loop is a corridor, which any wall would block. */
function isBigEnough({ hasLoop, width, height }: Region, room: number): boolean {
  return hasLoop && Math.max(width, height) > room;
}
