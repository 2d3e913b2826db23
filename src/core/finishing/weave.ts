import type { Carving } from '../generators/generator.ts';
import { DisjointSets } from '../collections/disjoint-sets.ts';
import { tunnelUnder } from '../grid/crossings.ts';
import { hasSlot, slotCount, slotsOf } from '../grid/slots.ts';
import { EAST, SOUTH } from '../grid/square.ts';
import { defineScript } from '../trace/script.ts';

const { script, line } = defineScript(
  { id: 'weave' },
  {
    crossings: {},
    open: { wall: 'open' },
    loops: {},
    close: { wall: 'close' },
  },
);

/** Opens every crossing both ways, then closes a passage of each loop that this makes. */
export function finishCrossings(carving: Carving): void {
  const { grid, passages, trace } = carving;
  const { crossings } = grid.plan;
  if (!crossings) return;
  trace?.phase(script);
  const joined = new DisjointSets(new Int32Array(grid.size));
  // A loop that the generator's own passages make is part of a room, and stays.
  const carved = hasLoops(carving) ? new DisjointSets(new Int32Array(grid.size)) : undefined;
  const forced = new Uint8Array(grid.size);
  const force = (cell: number, slot: number): void => {
    const other = grid.open(forced, cell, slot);
    joined.merge(cell, other);
    if (hasSlot(passages[cell], slot)) {
      carved?.merge(cell, other);
    } else {
      grid.open(passages, cell, slot);
      trace?.step(line.open, cell, slot);
    }
  };
  for (let crossing = 0; crossing < grid.size; crossing++) {
    if (!crossings[crossing]) continue;
    for (const slot of slotsOf(grid.around(crossing))) force(crossing, slot);
    const { cell, slot } = tunnelUnder(grid, crossing);
    force(cell, slot);
  }

  // As in Kruskal's algorithm, the passage of a loop that comes last is the one that is spare.
  inRandomOrder(carving, (cell) => {
    for (let slot = EAST; slot <= SOUTH; slot++) {
      if (!hasSlot(passages[cell], slot) || hasSlot(forced[cell], slot)) continue;
      const other = grid.neighbour(cell, slot);
      if (carved?.merge(cell, other) === false || joined.merge(cell, other)) continue;
      grid.close(passages, cell, slot);
      trace?.step(line.close, cell, slot);
    }
  });
}

function hasLoops({ grid, passages }: Carving): boolean {
  let doors = 0;
  for (let cell = 0; cell < grid.size; cell++) doors += slotCount(passages[cell]);
  return doors / 2 >= grid.cellCount;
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
