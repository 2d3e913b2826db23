import type { Cursor } from './cursor.ts';
import { cellOf, lineAt } from './trace.ts';
import { BLOCK, blockOf, valueAt } from './values.ts';

/** A cell in an algorithm's stack, queue or heap. */
export interface Entry {
  readonly cell: number;
  /** Under rules, the state that waits on that cell. */
  readonly state?: number;
  readonly value?: number;
}

/**
 * The first `most` entries of the live stack, queue or heap, the next to leave first. In a heap,
 * the newest of equals comes first. `cursor.listed` says how many there are in all.
 */
export function listing(cursor: Cursor, most = Infinity): Entry[] {
  const order = cursor.step?.script.order;
  if (!order) return [];
  const { trace, valueIndex } = cursor.timeline;
  const adds = liveAdds(cursor, order === 'newest' ? most : Infinity);
  const chosen = order === 'oldest' ? adds.reverse().slice(0, most) : adds;
  const entries = chosen.map((index) => {
    const node = cellOf(trace.steps[index]);
    const place = trace.nodes
      ? { cell: trace.nodes.cells[node], state: trace.nodes.states[node] }
      : { cell: node };
    return { ...place, value: valueAt(trace, valueIndex, index) };
  });
  if (order === 'lowest') entries.sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
  return entries.slice(0, most);
}

/** The steps that added the cells that are listed now, newest first. */
function liveAdds(cursor: Cursor, most: number): number[] {
  const { timeline, position, listed } = cursor;
  const { trace, listIndex } = timeline;
  const wanted = Math.min(most, listed);
  const adds = new Map<number, number>();
  for (let block = blockOf(position - 1); block >= 0 && adds.size < wanted; block--) {
    if (listIndex[block] < position) continue;
    for (let index = Math.min(position, (block + 1) * BLOCK) - 1; index >= block * BLOCK; index--) {
      const cell = cellOf(trace.steps[index]);
      if (cursor.isListed(cell) && lineAt(trace, index).list === 'add' && !adds.has(cell)) {
        adds.set(cell, index);
      }
    }
  }
  return [...adds.values()];
}
