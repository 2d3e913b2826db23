// A game makes many short searches of one map, so a search's collections stay with the grid for the
// next. Each function here gives the same one every time, so a search may call it only once.
import type { Grid } from '../grid/grid.ts';
import { Queue } from '../collections/queue.ts';
import { Stack } from '../collections/stack.ts';
import { Heap } from '../collections/heap.ts';
import { SearchTree } from './search-tree.ts';
import type { Search } from './solver.ts';

export const emptyStack = emptied(() => new Stack());
export const emptyQueue = emptied(() => new Queue());
export const emptyHeap = emptied(({ grid }) => new Heap(grid.size));
export const emptyTree = emptied((search) => new SearchTree(search));
/** A second tree, for cells that need no parents. */
export const emptySet = emptied((search) => new SearchTree(search));

/** A number for each cell. It is not cleared, so it holds only where the search has written. */
export const numbersByCell = kept(({ grid }) => new Float64Array(grid.size));

interface Kept<Room> {
  readonly room: Room;
  /** The last search, unless it holds a trace. Once that is collected, V8 throws the compiled loop away. */
  readonly last?: Search;
}

function kept<Room>(make: (search: Search) => Room): (search: Search) => Room {
  const byGrid = new WeakMap<Grid, Kept<Room>>();
  return (search) => {
    const { grid, trace } = search;
    const room = byGrid.get(grid)?.room ?? make(search);
    byGrid.set(grid, { room, last: trace ? undefined : search });
    return room;
  };
}

function emptied<Room extends { clear(search: Search): void }>(
  make: (search: Search) => Room,
): (search: Search) => Room {
  const roomFor = kept(make);
  return (search) => {
    const room = roomFor(search);
    room.clear(search);
    return room;
  };
}

const estimates = new WeakMap<Grid, unknown>();

/** Holds on to a search's estimate, for the same reason as `Kept.last`. */
export function keepCompiled(grid: Grid, estimate: (cell: number) => number): void {
  estimates.set(grid, estimate);
}
