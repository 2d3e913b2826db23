import { DisjointSets } from './disjoint-sets.ts';
import type { Carving } from './generators/generator.ts';
import { tunnelUnder } from './grid/crossings.ts';
import { hasSlot, slotsOf } from './grid/slots.ts';
import { defineScript } from './trace/script.ts';

export { checkPlan } from './grid/crossings.ts';

const { script, line } = defineScript(
  { title: 'Finishing the crossings' },
  {
    crossings: { code: 'for each crossing:' },
    open: {
      code: '  open its bridge and its tunnel',
      says: 'A crossing is opened right through at {cell}.',
      wall: 'open',
    },
    loops: { code: 'for each loop that this made:' },
    close: {
      code: '  close a random passage of it',
      says: 'A wall goes up at {cell}, which leaves one way round.',
      wall: 'close',
    },
  },
);

/** Opens every crossing both ways, then closes other passages until the maze is perfect again. */
export function finishCrossings(carving: Carving): void {
  const { grid, passages, trace } = carving;
  const { crossings } = grid.plan;
  if (!crossings) return;
  trace?.phase(script);
  const sets = new DisjointSets(grid.size);
  const forced = new Uint8Array(grid.size);
  const force = (cell: number, slot: number): void => {
    sets.union(cell, grid.open(forced, cell, slot));
    if (hasSlot(passages[cell], slot)) return;
    grid.open(passages, cell, slot);
    trace?.step(line.open, cell, slot);
  };
  for (let crossing = 0; crossing < grid.size; crossing++) {
    if (!crossings[crossing]) continue;
    for (const slot of slotsOf(grid.around(crossing))) force(crossing, slot);
    const { cell, slot } = tunnelUnder(grid, crossing);
    force(cell, slot);
  }

  // As in Kruskal's algorithm, the passage of a loop that comes last is the one that is spare.
  inRandomOrder(carving, (cell) => {
    for (const slot of slotsOf(passages[cell])) {
      const other = grid.neighbour(cell, slot);
      if (other < cell || hasSlot(forced[cell], slot) || sets.union(cell, other)) continue;
      grid.close(passages, cell, slot);
      trace?.step(line.close, cell, slot);
    }
  });
}

/**
 * Visits every cell, in sweeps that each take a random half of the rest. The last of any group of
 * cells may lie anywhere, as after a shuffle, but memory is read in order, which is much quicker.
 */
function inRandomOrder({ grid, random }: Carving, visit: (cell: number) => void): void {
  const waiting = new Int32Array(grid.size);
  for (let cell = 0; cell < grid.size; cell++) waiting[cell] = cell;
  for (let count = grid.size; count > 0;) {
    let kept = 0;
    for (let at = 0; at < count; at++) {
      if (random.below(2)) visit(waiting[at]);
      else waiting[kept++] = waiting[at];
    }
    count = kept;
  }
}
