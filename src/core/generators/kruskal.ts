import { slotsOf } from '../grid/slots.ts';
import { defineScript } from '../trace/script.ts';
import { cellCountOf, defineGenerator, type Carving } from './generator.ts';
import { DisjointSets } from './sets.ts';
import { wallAt, wallCell, wallSlot } from './walls.ts';

const { script, line } = defineScript(
  { id: 'kruskal', sets: true },
  {
    start: {},
    loop: {},
    look: {},
    merge: { wall: 'open' },
    keep: {},
  },
);

export const kruskal = defineGenerator({
  script,
  options: {},

  carve(carving) {
    const { grid, passages, random, notes, trace } = carving;
    const sets = new DisjointSets(notes);
    const walls = wallsOf(carving);
    random.shuffle(walls);
    trace?.phase(script);

    for (let index = 0; index < walls.length; index++) {
      const cell = wallCell(walls[index]);
      const slot = wallSlot(walls[index]);
      if (sets.merge(cell, grid.neighbour(cell, slot))) {
        grid.open(passages, cell, slot);
        trace?.step(line.merge, cell, slot);
      } else {
        trace?.step(line.keep, cell, slot);
      }
    }
  },
});

/** Every wall between two cells that are to be carved, once. */
function wallsOf(carving: Carving): Int32Array {
  const { grid, passages, chamber } = carving;
  // A cell has at most six walls, and shares each.
  const walls = new Int32Array(3 * cellCountOf(carving));
  let count = 0;
  for (let index = 0; index < (chamber?.length ?? grid.size); index++) {
    const cell = chamber ? chamber[index] : index;
    for (const slot of slotsOf(grid.unflagged(cell, passages))) {
      if (grid.neighbour(cell, slot) > cell) walls[count++] = wallAt(cell, slot);
    }
  }
  return walls.subarray(0, count);
}
