import type { Carving } from '../generators/generator.ts';
import { slotCount } from '../grid/slots.ts';
import { defineScript } from '../trace/script.ts';

const { script, line } = defineScript(
  { id: 'loops' },
  {
    loop: {},
    open: { wall: 'open' },
  },
);

/** Opens `percent` of the dead ends. One with no other neighbour, such as a tip, has to stay. */
export function addLoops({ grid, passages, random, trace }: Carving, percent: number): void {
  const isDeadEnd = (cell: number): boolean => slotCount(passages[cell]) === 1;
  const deadEnds: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (isDeadEnd(cell) && passages[cell] !== grid.around(cell)) deadEnds.push(cell);
  }
  random.shuffle(deadEnds);
  let wanted = Math.round((deadEnds.length * percent) / 100);
  trace?.phase(script);

  for (const cell of deadEnds) {
    if (wanted <= 0) return;
    if (!isDeadEnd(cell)) continue;
    const slot = random.slot(grid.around(cell) & ~passages[cell]);
    // A wall between two dead ends opens both.
    wanted -= isDeadEnd(grid.neighbour(cell, slot)) ? 2 : 1;
    grid.open(passages, cell, slot);
    trace?.step(line.open, cell, slot);
  }
}
