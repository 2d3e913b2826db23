import { choice, idsOf, readOptions } from '../options.ts';
import { bfs } from './bfs.ts';
import { dfs } from './dfs.ts';
import type { Carving, Generator } from './generator.ts';
import { growingTree } from './growing-tree.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import type { Region, Regions } from './regions/regions.ts';

/** The generators that keep to `Carving.chamber`. */
const carvers = { prim, kruskal, dfs, bfs, 'growing-tree': growingTree };

export const inner = choice(idsOf(carvers));

const OFF_LIMITS = 1;

/** Carves each chamber into a perfect maze of its own, one after another. */
export function carveChambers(
  carving: Carving,
  regions: Regions,
  chambers: readonly Region[],
  id: keyof typeof carvers,
): void {
  const { grid, passages, random, trace } = carving;
  const notes = new Int32Array(grid.size);
  const carver: Generator = carvers[id];
  const options = readOptions(carver.options, {});
  // The carver works on a draft, in which all but its chamber looks carved already.
  const draft = new Uint8Array(grid.size).fill(OFF_LIMITS);

  for (const region of chambers) {
    const chamber = regions.cellsOf(region);
    for (let index = 0; index < chamber.length; index++) draft[chamber[index]] = 0;
    carver.carve({ grid, passages: draft, random, notes, chamber, trace }, options);
    for (let index = 0; index < chamber.length; index++) {
      const cell = chamber[index];
      passages[cell] |= draft[cell];
      draft[cell] = OFF_LIMITS;
    }
  }
}
