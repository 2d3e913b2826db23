import { slotsOf } from '../core/grid/slots.ts';
import type { Draft } from './draft.ts';

const FAR = 0x7fff_ffff;

/**
 * Joins every part of a maze to the start, nearest part first, as Prim's algorithm would. Parts that
 * touch take one opening each, which is the fewest possible. A part that lies beyond left-out cells
 * or solid tiles gets the shortest bridge from what is joined already.
 */
export function connect(draft: Draft): void {
  const grid = draft.unmasked();
  const { passages } = draft;
  const joined = new Uint8Array(grid.size);
  /** By cell: how many left-out cells lie on the best way from the joined part, and its last step. */
  const gaps = new Int32Array(grid.size).fill(FAR);
  const wayBack = new Uint8Array(grid.size);
  /** By gap: the cells to look at. */
  const waiting: number[][] = [];
  let smallest = 0;

  const reach = (cell: number, gap: number): void => {
    gaps[cell] = gap;
    (waiting[gap] ??= []).push(cell);
    smallest = Math.min(smallest, gap);
  };
  const joinPart = (first: number): void => {
    joined[first] = 1;
    for (const stack = [first]; stack.length > 0;) {
      const cell = stack.pop()!;
      reach(cell, 0);
      for (const slot of slotsOf(grid.unflagged(cell, joined, passages[cell]))) {
        const next = grid.neighbour(cell, slot);
        joined[next] = 1;
        stack.push(next);
      }
    }
  };
  const bridgeFrom = (first: number): void => {
    for (let cell = first; !joined[cell]; cell = grid.open(passages, cell, wayBack[cell])) {
      draft.include(cell);
    }
    joinPart(first);
  };

  joinPart(draft.start);
  while (smallest < waiting.length) {
    const cell = waiting[smallest].pop();
    if (cell === undefined) smallest++;
    else if (draft.has(cell) && !joined[cell]) bridgeFrom(cell);
    else {
      for (const slot of slotsOf(grid.unflagged(cell, joined))) {
        const next = grid.neighbour(cell, slot);
        const gap = gaps[cell] + (draft.has(next) ? 0 : 1);
        if (gap >= gaps[next]) continue;
        wayBack[next] = grid.back(cell, slot);
        reach(next, gap);
      }
    }
  }
}
