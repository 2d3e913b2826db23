import type { Cursor } from './cursor.ts';
import { leaderAt } from './merges.ts';

/**
 * Names each cell's set, at the cursor's present position, by one of its cells. A cell on its own
 * names itself. Undefined where the script of the present step does not think in sets.
 */
export function setsAt(cursor: Cursor): ((cell: number) => number) | undefined {
  const { timeline, position, step } = cursor;
  const { merges } = timeline;
  return merges && step?.script.sets ? (cell) => leaderAt(merges, cell, position) : undefined;
}

/** Like `setsAt`, but gives the number of each set's colour. */
export function setColoursAt(cursor: Cursor): ((cell: number) => number) | undefined {
  const setOf = setsAt(cursor);
  const colours = cursor.timeline.setColours;
  if (!setOf) return undefined;
  // Scrambled, so that sets a row apart do not share a colour.
  return (cell) => colours?.[setOf(cell)] ?? Math.imul(setOf(cell), 0x9e3779b1) >>> 16;
}
