import type { Grid } from '../grid/grid.ts';
import { cellOf, lineOf, stretchesOf, type Trace } from './trace.ts';
import { blockOf } from './values.ts';

/**
 * By block of steps: the last position at which an entry that it added is still listed. A search
 * for the entries of a later position can skip the block.
 */
export type ListIndex = Int32Array;

export function indexList(grid: Grid, trace: Trace): ListIndex {
  const { steps } = trace;
  const listedUntil = new Int32Array(blockOf(steps.length) + 1);
  if (!trace.phases.some(({ script }) => script.lines.some(({ list }) => list))) return listedUntil;
  // By cell: 1 + the block that added it, while it is listed.
  const addedIn = new Int32Array(trace.nodes?.cells.length ?? grid.size);
  for (const { script, firstStep, end } of stretchesOf(trace)) {
    const changes = script.lines.map(({ list }) => list);
    for (let index = firstStep; index < end; index++) {
      const change = changes[lineOf(steps[index])];
      if (change === undefined) continue;
      const cell = cellOf(steps[index]);
      if (addedIn[cell]) listedUntil[addedIn[cell] - 1] = index;
      addedIn[cell] = change === 'add' ? blockOf(index) + 1 : 0;
    }
  }
  for (let cell = 0; cell < addedIn.length; cell++) {
    if (addedIn[cell]) listedUntil[addedIn[cell] - 1] = steps.length;
  }
  return listedUntil;
}
