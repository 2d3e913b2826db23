import { DisjointSets } from '../collections/disjoint-sets.ts';
import type { Grid } from './grid.ts';
import { nthSlot, slotCount } from './slots.ts';

/**
 * Adds cells to a mask until it is one piece. All pieces spread outwards at one pace, and where
 * two meet, the way back to each becomes a link. `whole` is the grid without the mask.
 */
export function joinPieces(whole: Grid, mask: Uint8Array): void {
  const sets = new DisjointSets(new Int32Array(whole.size));
  const shore: number[] = [];
  let pieces = 0;
  for (let cell = 0; cell < whole.size; cell++) {
    if (!mask[cell]) continue;
    pieces++;
    if (whole.unflagged(cell, mask) !== 0) shore.push(cell);
    const slots = whole.around(cell);
    for (let index = 0; index < slotCount(slots); index++) {
      const other = whole.neighbour(cell, nthSlot(slots, index));
      if (other < cell && mask[other] && sets.merge(cell, other)) pieces--;
    }
  }

  /** By cell: 1 + the slot that leads back to the piece that spread to it. */
  const homeward = new Uint8Array(whole.size);
  const link = (cell: number): void => {
    for (; !mask[cell]; cell = whole.neighbour(cell, homeward[cell] - 1)) mask[cell] = 1;
  };
  for (let front = shore, next: number[] = []; pieces > 1; [front, next] = [next, []]) {
    for (const cell of front) {
      const slots = whole.around(cell);
      for (let index = 0; index < slotCount(slots); index++) {
        const slot = nthSlot(slots, index);
        const other = whole.neighbour(cell, slot);
        if (!sets.merge(cell, other)) continue;
        if (homeward[other]) {
          link(cell);
          link(other);
          pieces--;
        } else {
          homeward[other] = 1 + whole.back(cell, slot);
          next.push(other);
        }
      }
    }
  }
}
