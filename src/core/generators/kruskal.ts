import { firstOf, hasAny, restOf } from '../grid/slots.ts';
import { defineScript } from '../trace/script.ts';
import { forEachWall } from './each-wall.ts';
import {
  cellCountOf,
  defineGenerator,
  notesOf,
  waysToUnvisited,
  type Carving,
} from './generator.ts';
import { DisjointSets } from '../collections/disjoint-sets.ts';
import { wallAt } from '../grid/walls.ts';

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
    const { grid, passages, random, trace } = carving;
    trace?.phase(script);

    const sets = new DisjointSets(notesOf(carving));
    const walls = wallsOf(carving);
    random.shuffle(walls);

    // `one` and `other` are the sets on the two sides of a wall.
    forEachWall(carving, walls, sets, (cell, side, one, other) => {
      if (one !== other) {
        grid.open(passages, cell, side);
        sets.merge(one, other);
        trace?.step(line.merge, cell, side);
      } else {
        trace?.step(line.keep, cell, side);
      }
    });
  },
});

/** Every wall between two cells that are to be carved, once. */
function wallsOf(carving: Carving): Int32Array {
  const { grid, chamber } = carving;
  // A cell has at most six walls, and shares each.
  const walls = new Int32Array(3 * cellCountOf(carving));
  let count = 0;
  for (let index = 0; index < (chamber?.length ?? grid.size); index++) {
    const cell = chamber ? chamber[index] : index;
    for (let ways = waysToUnvisited(carving, cell); hasAny(ways); ways = restOf(ways)) {
      const slot = firstOf(ways);
      if (grid.behind(cell, slot) > cell) walls[count++] = wallAt(cell, slot);
    }
  }
  return walls.subarray(0, count);
}
