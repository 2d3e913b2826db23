import type { Grid } from '../core/grid/grid.ts';
import { say, type Phrase } from '../messages/phrase.ts';

/** Where a cell is, counting from 1: "row 3, column 7", or "ring 2, cell 5 of 12". */
export function placeOf({ layout }: Grid, cell: number): Phrase {
  if (layout.lattice) {
    const { columns } = layout.lattice;
    return say.place.cell(Math.floor(cell / columns) + 1, (cell % columns) + 1);
  }
  // Rings lie round cell 0, and their ids run clockwise from the top.
  const ring = layout.distance(0, cell);
  if (ring === 0) return say.place.centre();
  let [first, end] = [cell, cell];
  while (layout.distance(0, first - 1) === ring) first--;
  while (end < layout.size && layout.distance(0, end) === ring) end++;
  return say.place.ring(ring, cell - first + 1, end - first);
}
