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
