import { linkTo } from '../grid/diagonals.ts';
import { defineScript, THREAD } from '../trace/script.ts';
import type { Search } from './solver.ts';

const { script, line } = defineScript(
  { id: 'path' },
  {
    read: {},
    tie: THREAD,
    loop: {},
    lay: THREAD,
  },
);

/** The closing phase of a search that has no thread of its own. Returns the path. */
export function layThread({ grid, trace }: Search, path: number[]): number[] {
  if (!trace) return path;
  trace.phase(script);
  trace.step(line.tie, path[0]);
  for (let at = 1; at < path.length; at++) {
    trace.step(line.lay, path[at], linkTo(grid, path[at], path[at - 1]));
  }
  return path;
}
