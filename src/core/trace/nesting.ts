import type { Grid } from '../grid/grid.ts';
import { NO_SLOT, slotsOf } from '../grid/slots.ts';
import { cellOf, lineOf, slotOf, stretchesOf, type Trace } from './trace.ts';

const NO_REGION = -1;

/** The tree of regions that a division goes through, which holds every moment at once. */
export interface Nesting {
  /** By cell: the smallest region that it ends up in. */
  readonly leaves: Int32Array;
  /** By region: the one that it was cut from, and how many cuts deep it lies. */
  readonly parents: Int32Array;
  readonly depths: Uint16Array;
  /** By region: the steps that pushed and popped it, and the one that popped the next. */
  readonly pushed: Int32Array;
  readonly popped: Int32Array;
  readonly finished: Int32Array;
}

/** Reads the regions off a trace, whose steps name only a corner of each and the cuts. */
export function recordNesting(grid: Grid, trace: Trace): Nesting | undefined {
  const stretch = stretchesOf(trace).find(({ script }) => script.regions);
  if (!stretch) return undefined;
  const { script, firstStep, end } = stretch;
  const changeAt = (index: number): unknown => script.lines[lineOf(trace.steps[index])].list;
  let count = 0;
  for (let index = firstStep; index < end; index++) if (changeAt(index) === 'add') count++;
  const nesting = {
    leaves: new Int32Array(grid.size).fill(NO_REGION),
    parents: new Int32Array(count),
    depths: new Uint16Array(count),
    pushed: new Int32Array(count),
    popped: new Int32Array(count),
    finished: new Int32Array(count).fill(end),
  };
  const { leaves, parents, depths, pushed, popped, finished } = nesting;
  // A door parts two regions just as a wall does.
  const within = grid.openField();
  const stack: number[] = [];
  let inHand = NO_REGION;
  for (let index = firstStep, next = 0; index < end; index++) {
    const step = trace.steps[index];
    if (changeAt(index) === 'add') {
      parents[next] = inHand;
      depths[next] = inHand === NO_REGION ? 0 : depths[inHand] + 1;
      pushed[next] = index;
      stack.push(next++);
    } else if (changeAt(index) === 'remove') {
      if (inHand !== NO_REGION) finished[inHand] = index;
      inHand = stack.pop()!;
      popped[inHand] = index;
      const staysWhole = index + 1 === end || changeAt(index + 1) === 'remove';
      if (staysWhole) spread(grid, within, leaves, cellOf(step), inHand);
    } else if (slotOf(step) !== NO_SLOT) grid.close(within, cellOf(step), slotOf(step));
  }
  return nesting;
}

function spread(
  grid: Grid,
  within: Uint8Array,
  leaves: Int32Array,
  corner: number,
  region: number,
): void {
  const waiting = [corner];
  leaves[corner] = region;
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    for (const slot of slotsOf(within[cell])) {
      const next = grid.neighbour(cell, slot);
      if (leaves[next] !== NO_REGION) continue;
      leaves[next] = region;
      waiting.push(next);
    }
  }
}

/** Where a cell stands once `position` steps are taken. A number is the depth at which it waits. */
export function standingAt(
  { leaves, parents, depths, pushed, popped, finished }: Nesting,
  cell: number,
  position: number,
): 'inHand' | 'done' | number {
  let region = leaves[cell];
  while (region !== NO_REGION && pushed[region] >= position) region = parents[region];
  if (region === NO_REGION || finished[region] < position) return 'done';
  return popped[region] < position ? 'inHand' : depths[region];
}
