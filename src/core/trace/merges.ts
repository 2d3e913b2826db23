import { forEachWall } from '../generators/each-wall.ts';
import type { Grid } from '../grid/grid.ts';
import { openedWalls } from './opened-walls.ts';
import type { Trace } from './trace.ts';

/** A union-find that remembers when each set joined another, and so holds every moment at once. */
export interface Merges {
  /** By cell: the cell whose set took its own in; if none ever did, minus the weight of its set. */
  readonly parents: Int32Array;
  /** By cell with a parent: the step in which that happened. */
  readonly steps: Int32Array;
}

/** A cell weighs 1, and an anchor more than all cells together. */
const ANCHOR = 1 << 30;

/** Joins cells as a trace opens the walls between them. */
export function recordMerges(grid: Grid, trace: Trace): Merges {
  const parents = new Int32Array(grid.size).fill(-1);
  const steps = new Int32Array(grid.size);
  const sets = {
    find(cell: number): number {
      while (parents[cell] >= 0) cell = parents[cell];
      return cell;
    },
    anchor: (cell: number) => (parents[cell] -= ANCHOR),
    isAnchor: (leader: number) => parents[leader] < -ANCHOR,
  };
  forEachWall({ grid }, openedWalls(trace, 0, trace.steps.length), sets, (cell, slot, step) => {
    const one = sets.find(cell);
    const other = sets.find(grid.neighbour(cell, slot));
    if (one === other) return;
    // The heavier set keeps its leader: chains stay short, and few cells change colour.
    const heavier = parents[one] <= parents[other] ? one : other;
    const lighter = heavier === one ? other : one;
    parents[heavier] += parents[lighter] % ANCHOR;
    parents[lighter] = heavier;
    steps[lighter] = step;
  });
  return { parents, steps };
}

/** The cell that stands for a cell's set once `position` steps are taken. O(log cells). */
export function leaderAt({ parents, steps }: Merges, cell: number, position: number): number {
  while (parents[cell] >= 0 && steps[cell] < position) cell = parents[cell];
  return cell;
}
