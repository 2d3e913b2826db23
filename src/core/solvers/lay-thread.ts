import { Mark } from '../trace/board.ts';
import { defineScript, THREAD } from '../trace/script.ts';
import type { Search } from './solver.ts';

const { script, line } = defineScript(
  { title: 'The path', legend: { [Mark.Thread]: 'Path' } },
  {
    read: { code: 'read the path off the links' },
    tie: { code: 'tie the thread at the start', says: 'The path begins at {cell}.', ...THREAD },
    loop: { code: 'for each further cell of the path:' },
    lay: { code: '  lay the thread to it', says: 'The path goes on to {cell}.', ...THREAD },
  },
);

/** The closing phase of a search that has no thread of its own. Returns the path. */
export function layThread({ grid, trace }: Search, path: number[]): number[] {
  if (!trace) return path;
  trace.phase(script);
  trace.step(line.tie, path[0]);
  for (let at = 1; at < path.length; at++) {
    trace.step(line.lay, path[at], grid.slotTo(path[at], path[at - 1]));
  }
  return path;
}
