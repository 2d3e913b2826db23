import type { Cursor } from './cursor.ts';
import { lineAt, stretchesOf } from './trace.ts';

/** The position just after the next step that begins a run of backtracks, if one is to come. */
export function nextBacktrack({ timeline: { trace }, position }: Cursor): number | undefined {
  const backtracks = (index: number): boolean =>
    index >= 0 && lineAt(trace, index).backtrack === true;
  for (const { script, firstStep, end } of stretchesOf(trace)) {
    if (!script.lines.some((line) => line.backtrack)) continue;
    for (let index = Math.max(position, firstStep); index < end; index++) {
      if (backtracks(index) && !backtracks(index - 1)) return index + 1;
    }
  }
  return undefined;
}
