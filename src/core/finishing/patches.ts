import type { Grid } from '../grid/grid.ts';
import { slotsOf } from '../grid/slots.ts';
import type { Random } from '../random.ts';
import { TERRAINS } from '../terrain.ts';

/**
 * Costs by cell, with `share` percent of the cells in patches of swamp and forest by turns. A patch
 * spreads from one cell like lichen, heedless of walls, so it needs no geometry and suits any shape.
 */
export function growPatches(grid: Grid, share: number, random: Random): Uint16Array {
  const costs = new Uint16Array(grid.size).fill(1);
  const seeds = new Int32Array(grid.size);
  for (let cell = 0; cell < grid.size; cell++) seeds[cell] = cell;
  let left = Math.ceil((grid.cellCount * share) / 100);
  // Larger mazes get both more patches and larger ones.
  let smallest = 1;
  while (smallest * smallest < grid.cellCount) smallest++;

  for (let unused = grid.size, patches = 0; left > 0;) {
    const seed = takeAny(seeds, unused--, random);
    if (!grid.has(seed) || costs[seed] > 1) continue;
    const cost = patches++ % 2 === 0 ? TERRAINS.swamp : TERRAINS.forest;
    const size = (smallest >> 1) + 1 + random.below(smallest);
    left -= spread(grid, costs, { seed, cost, size: Math.min(left, size) }, random);
  }
  return costs;
}

/** Grows one patch over open ground, and gives the number of cells that it took. */
function spread(
  grid: Grid,
  costs: Uint16Array,
  { seed, cost, size }: { seed: number; cost: number; size: number },
  random: Random,
): number {
  // A cell waits once for each side that the patch touches, so that bays fill before spits grow.
  const edge = [seed];
  let taken = 0;
  while (taken < size && edge.length > 0) {
    const cell = takeAny(edge, edge.length, random);
    edge.pop();
    if (costs[cell] > 1) continue;
    costs[cell] = cost;
    taken++;
    for (const slot of slotsOf(grid.around(cell))) {
      const next = grid.neighbour(cell, slot);
      if (costs[next] === 1) edge.push(next);
    }
  }
  return taken;
}

/** One of the first `count` cells, whose place the last of them takes. */
function takeAny(cells: Int32Array | number[], count: number, random: Random): number {
  const at = random.below(count);
  const cell = cells[at];
  cells[at] = cells[count - 1];
  return cell;
}
