import type { Grid } from '../grid/grid.ts';
import { cellOf, lineOf, slotOf, stretchesOf, type Trace } from './trace.ts';

/** A union-find that remembers when each set joined another, and so holds every moment at once. */
export interface Merges {
  /** By cell: the cell whose set took its own in; if none ever did, less than 0. */
  readonly parents: Int32Array;
  /** By cell with a parent: the step in which that happened. */
  readonly steps: Int32Array;
}

export function noMerges(cells: number): Merges {
  return { parents: new Int32Array(cells).fill(-1), steps: new Int32Array(cells) };
}

/** Joins cells as a trace opens the walls between them. */
export function recordMerges(grid: Grid, trace: Trace): Merges {
  const merges = noMerges(grid.size);
  // A leader holds minus the size of its set.
  const { parents } = merges;
  for (const { script, firstStep, end } of stretchesOf(trace)) {
    for (let index = firstStep; index < end; index++) {
      const step = trace.steps[index];
      if (script.lines[lineOf(step)].wall !== 'open') continue;
      const one = lastLeader(parents, cellOf(step));
      const other = lastLeader(parents, grid.neighbour(cellOf(step), slotOf(step)));
      if (one === other) continue;
      // The larger set keeps its leader: chains stay short, and few cells change colour.
      const larger = parents[one] <= parents[other] ? one : other;
      const smaller = larger === one ? other : one;
      parents[larger] += parents[smaller];
      parents[smaller] = larger;
      merges.steps[smaller] = index;
    }
  }
  return merges;
}

/** `leaderAt` after every merge so far, which spares half of its reads from all over memory. */
function lastLeader(parents: Int32Array, cell: number): number {
  while (parents[cell] >= 0) cell = parents[cell];
  return cell;
}

/** The cell that stands for a cell's set once `position` steps are taken. O(log cells). */
export function leaderAt({ parents, steps }: Merges, cell: number, position: number): number {
  while (parents[cell] >= 0 && steps[cell] < position) cell = parents[cell];
  return cell;
}
