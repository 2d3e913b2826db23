import type { Carving } from '../generators/generator.ts';
import { slotCount, slotsOf, type SlotSet } from '../grid/slots.ts';
import { defineScript } from '../trace/script.ts';

const { script, line } = defineScript(
  { id: 'openings' },
  {
    loop: {},
    open: { wall: 'open' },
  },
);

/** Opens `percent` of the inner walls that still stand. */
export function addOpenings({ grid, passages, random, trace }: Carving, percent: number): void {
  const wallsOf = (cell: number): SlotSet => grid.around(cell) & ~passages[cell];
  let sides = 0;
  for (let cell = 0; cell < grid.size; cell++) sides += slotCount(wallsOf(cell));
  let remaining = sides / 2;
  let wanted = Math.round((remaining * percent) / 100);
  trace?.phase(script);

  for (let cell = 0; wanted > 0; cell++) {
    for (const slot of slotsOf(wallsOf(cell))) {
      // Taking `wanted` in `remaining` gives the exact share, with no list of walls to shuffle.
      if (grid.neighbour(cell, slot) < cell || random.below(remaining--) >= wanted) continue;
      wanted--;
      grid.open(passages, cell, slot);
      trace?.step(line.open, cell, slot);
    }
  }
}
