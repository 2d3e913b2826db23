import type { Grid } from '../grid/grid.ts';
import { Heap } from './heap.ts';
import { SearchTree } from './search-tree.ts';

export interface Workspace {
  /** By cell: the cost so far. It is not cleared, so it holds only for the cells of the tree. */
  readonly paid: Float64Array;
  /** By cell: 1 once it has left the heap. */
  readonly taken: Uint8Array;
  readonly tree: SearchTree;
  readonly heap: Heap;
  /** The last search's closures. Once those are collected, V8 throws the compiled loop away with them. */
  called?: readonly unknown[];
}

/** That of a larger grid is too much memory to hold on to. */
const MOST_KEPT_CELLS = 2048 * 2048;

const kept = new WeakMap<Grid, Workspace>();

/** Room for one search at a time. It is used again, as a game makes many short searches of one map. */
export function workspaceFor(grid: Grid): Workspace {
  const used = kept.get(grid);
  if (used) {
    used.taken.fill(0);
    used.tree.clear();
    used.heap.clear();
    return used;
  }
  const fresh = {
    paid: new Float64Array(grid.size),
    taken: new Uint8Array(grid.size),
    tree: new SearchTree(grid),
    heap: new Heap(grid.size),
  };
  if (grid.size <= MOST_KEPT_CELLS) kept.set(grid, fresh);
  return fresh;
}
