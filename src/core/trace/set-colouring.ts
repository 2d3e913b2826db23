import type { Grid } from '../grid/grid.ts';
import { NO_CELL } from '../grid/layout.ts';
import { slotsOf } from '../grid/slots.ts';
import { leaderAt, type Merges } from './merges.ts';

/** On a larger maze the work would hold up the lesson, and single sets are too small to see. */
const MOST_CELLS = 512 * 512;
const UNCOLOURED = -1;

/**
 * By leader: the number of a colour that its set keeps for life, and that no set beside it ever has.
 * Sets only grow, so it is enough to differ from those that touch it as it is taken in.
 */
export function colourSets(grid: Grid, merges: Merges): Int8Array | undefined {
  if (grid.size > MOST_CELLS) return undefined;
  const { parents, steps } = merges;
  const firstChild = new Int32Array(grid.size).fill(NO_CELL);
  const sibling = new Int32Array(grid.size);
  const ends = steps.map((step, cell) => (parents[cell] < 0 ? 2 ** 31 - 1 : step));
  parents.forEach((parent, cell) => {
    if (parent < 0) return;
    sibling[cell] = firstChild[parent];
    firstChild[parent] = cell;
  });

  const colours = new Int8Array(grid.size).fill(UNCOLOURED);
  const longestLivedFirst = steps.map((_, cell) => cell).sort((a, b) => ends[b] - ends[a]);
  for (const leader of longestLivedFirst) {
    let taken = 0;
    const members = [leader];
    for (let cell = members.pop(); cell !== undefined; cell = members.pop()) {
      for (let child = firstChild[cell]; child !== NO_CELL; child = sibling[child]) {
        members.push(child);
      }
      for (const slot of slotsOf(grid.around(cell))) {
        const colour = colours[leaderAt(merges, grid.neighbour(cell, slot), ends[leader])];
        if (colour !== UNCOLOURED) taken |= 1 << colour;
      }
    }
    let free = 0;
    while (free < 31 && taken & (1 << free)) free++;
    colours[leader] = free;
  }
  return colours;
}
