import type { Grid } from '../grid/grid.ts';
import { Heap } from './heap.ts';
import { SearchTree } from './search-tree.ts';

export interface Workspace {
  /** By cell: the cost so far. It is not cleared, so it holds only for the cells of the tree. */
  readonly paid: Float64Array;
  readonly tree: SearchTree;
  readonly heap: Heap;
}

/** That of a larger grid is too much memory to hold on to. */
const MOST_KEPT_CELLS = 2048 * 2048;

const kept = new WeakMap<Grid, Workspace>();

/** Room for one search at a time. It is used again, as a game makes many short searches of one map. */
export function workspaceFor(grid: Grid): Workspace {
  const used = kept.get(grid);
  if (used) {
    used.tree.clear();
    used.heap.clear();
    return used;
  }
  const fresh = {
    paid: new Float64Array(grid.size),
    tree: new SearchTree(grid),
    heap: new Heap(grid.size),
  };
  if (grid.size <= MOST_KEPT_CELLS) kept.set(grid, fresh);
  return fresh;
}
