import { lineAt, lineOf, stretchesOf, type Trace } from './trace.ts';

/** Indexes of a trace have an entry for each block of this many steps. */
export const BLOCK = 32;

/** By block: how many values come before it. */
export type ValueIndex = Int32Array;

export function blockOf(index: number): number {
  return Math.floor(index / BLOCK);
}

export function indexValues(trace: Trace): ValueIndex {
  const { steps, values } = trace;
  if (values.length === 0) return new Int32Array();
  const before = new Int32Array(blockOf(steps.length) + 1);
  let count = 0;
  for (const { script, firstStep, end } of stretchesOf(trace)) {
    const valued = Uint8Array.from(script.lines, (line) => (line.valued ? 1 : 0));
    for (let index = firstStep; index < end; index++) {
      if (index % BLOCK === 0) before[blockOf(index)] = count;
      count += valued[lineOf(steps[index])];
    }
  }
  return before;
}

/** The number that a step carries, if its line is `valued`. */
export function valueAt(trace: Trace, before: ValueIndex, index: number): number | undefined {
  if (!lineAt(trace, index).valued) return undefined;
  let count = before[blockOf(index)];
  for (let earlier = blockOf(index) * BLOCK; earlier < index; earlier++) {
    if (lineAt(trace, earlier).valued) count++;
  }
  return trace.values[count];
}
