import type { Grid } from './grid.ts';
import { wallCell } from './walls.ts';

// Walls in random order each wait for main memory. A long list of them is quicker to work through
// one block of the grid at a time, since a block fits the processor's cache.

const SIDE = 256;

/** Whether so many walls are worth sorting into blocks. */
export function needsBlocks({ layout }: Grid, wallCount: number): boolean {
  return layout.lattice !== undefined && wallCount > 1 << 20;
}

interface Blocks {
  /** The walls block by block, in their order within each. */
  readonly sorted: Int32Array;
  /** Handed the walls in their first order, gives the place of each in `sorted`. */
  readonly placeOfNext: (wall: number) => number;
}

export function sortIntoBlocks({ plan: { columns, rows } }: Grid, walls: Int32Array): Blocks {
  const across = Math.ceil(columns / SIDE);
  const blockOf = (wall: number): number => {
    const row = (wallCell(wall) / columns) | 0;
    return ((row / SIDE) | 0) * across + (((wallCell(wall) - row * columns) / SIDE) | 0);
  };
  const firsts = new Int32Array(across * Math.ceil(rows / SIDE) + 1);
  for (let at = 0; at < walls.length; at++) firsts[blockOf(walls[at]) + 1]++;
  for (let block = 1; block < firsts.length; block++) firsts[block] += firsts[block - 1];

  const places = firsts.slice();
  const sorted = new Int32Array(walls.length);
  for (let at = 0; at < walls.length; at++) sorted[places[blockOf(walls[at])]++] = walls[at];
  return { sorted, placeOfNext: (wall) => firsts[blockOf(wall)]++ };
}

/** Visits each cell that may have a neighbour in another block. */
export function forEachOnSeam({ plan }: Grid, visit: (cell: number) => void): void {
  const reach = plan.crossings ? 2 : 1;
  for (let row = 0; row < plan.rows; row++) {
    for (let column = 0; column < plan.columns; column++) {
      if ((row + reach) % SIDE < 2 * reach || (column + reach) % SIDE < 2 * reach) {
        visit(row * plan.columns + column);
      }
    }
  }
}
