import type { Grid } from '../grid/grid.ts';
import { wallCell } from './walls.ts';

// Walls in random order each wait for main memory. A long list of them is quicker to work through
// one block of the grid at a time, since a block fits the processor's cache.

const WIDTH = 512;
const HEIGHT = 256;

/** Whether so many walls are worth sorting into blocks. */
export function needsBlocks({ layout }: Grid, wallCount: number): boolean {
  return layout.lattice !== undefined && wallCount > 1 << 21;
}

/** The walls block by block, in their order within each. Each is followed by its index in the list. */
export function sortIntoBlocks({ plan: { columns, rows } }: Grid, walls: Int32Array): Int32Array {
  const across = Math.ceil(columns / WIDTH);
  const blockOf = (wall: number): number => {
    const row = (wallCell(wall) / columns) | 0;
    return ((row / HEIGHT) | 0) * across + (((wallCell(wall) - row * columns) / WIDTH) | 0);
  };
  const places = new Int32Array(across * Math.ceil(rows / HEIGHT) + 1);
  for (let index = 0; index < walls.length; index++) places[blockOf(walls[index]) + 1] += 2;
  for (let block = 1; block < places.length; block++) places[block] += places[block - 1];

  const sorted = new Int32Array(2 * walls.length);
  for (let index = 0; index < walls.length; index++) {
    const block = blockOf(walls[index]);
    sorted[places[block]++] = walls[index];
    sorted[places[block]++] = index;
  }
  return sorted;
}

/** Visits each cell that may have a neighbour in another block. */
export function forEachOnSeam({ plan }: Grid, visit: (cell: number) => void): void {
  const reach = plan.crossings ? 2 : 1;
  for (let row = 0; row < plan.rows; row++) {
    for (let column = 0; column < plan.columns; column++) {
      if ((row + reach) % HEIGHT < 2 * reach || (column + reach) % WIDTH < 2 * reach) {
        visit(row * plan.columns + column);
      }
    }
  }
}
