// A game makes many short searches of one map, so what is as large as the grid stays with the grid.
// Each function here gives room for one search at a time.
import type { Grid } from '../grid/grid.ts';
import { CellSet } from './cell-set.ts';
import { Heap } from './heap.ts';
import { SearchTree } from './search-tree.ts';

/** That of a larger grid is too much memory to hold on to. */
const MOST_KEPT_CELLS = 2048 * 2048;

export const emptySet = emptied((grid) => new CellSet(grid));
export const emptyTree = emptied((grid) => new SearchTree(grid));
export const emptyHeap = emptied((grid) => new Heap(grid.size));

/** A number for each cell. It is not cleared, so it holds only where the search has written. */
export const numbersByCell = kept((grid) => new Float64Array(grid.size));

const closuresOf = kept((): unknown[] => []);

/** Holds on to a search's closures. Once those are collected, V8 throws the compiled loop away with them. */
export function keepCompiled(grid: Grid, ...closures: unknown[]): void {
  closuresOf(grid).splice(0, Infinity, ...closures);
}

function kept<Room>(make: (grid: Grid) => Room): (grid: Grid) => Room {
  const rooms = new WeakMap<Grid, Room>();
  return (grid) => {
    const room = rooms.get(grid) ?? make(grid);
    if (grid.size <= MOST_KEPT_CELLS) rooms.set(grid, room);
    return room;
  };
}

function emptied<Room extends { clear(): void }>(make: (grid: Grid) => Room): (grid: Grid) => Room {
  const roomFor = kept(make);
  return (grid) => {
    const room = roomFor(grid);
    room.clear();
    return room;
  };
}
