import { defineScript, POP, PUSH } from '../trace/script.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  { title: 'Depth-first search', list: { title: 'Stack', order: 'newest' } },
  {
    start: { code: 'push the start', says: 'The thread is tied at {cell}.', ...PUSH },
    loop: { code: 'while the stack is not empty:' },
    found: {
      code: '  if the top is a goal: stop',
      says: 'The goal. The stack, from bottom to top, is the path.',
    },
    look: { code: '  if it has a new neighbour:' },
    advance: {
      code: '    push that neighbour',
      says: 'The way to {cell} is open and unvisited, so the thread runs on.',
      ...PUSH,
    },
    backtrack: {
      code: '  else: pop (backtrack)',
      says: 'No new way leads on from {cell}. The thread reels back.',
      ...POP,
    },
  },
);

export const dfs: Solver = {
  title: 'Depth-first',
  summary: 'Follows one corridor to its end, then backs up to the last fork.',
  script,

  search({ grid, passages, start, isGoal, random, trace }) {
    const seen = new Uint8Array(grid.size);
    const stack = new Int32Array(grid.cellCount);
    let depth = 0;
    let visited = 1;
    let peak = 1;
    trace?.phase(script);
    stack[depth++] = start;
    seen[start] = 1;
    trace?.step(line.start, start);

    while (depth > 0) {
      const cell = stack[depth - 1];
      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        return { path: Array.from(stack.subarray(0, depth)), visited, peak };
      }
      const fresh = passages[cell] & grid.unflagged(cell, seen);
      if (fresh === 0) {
        depth--;
        trace?.step(line.backtrack, cell);
        continue;
      }
      const slot = random.slot(fresh);
      const next = grid.neighbour(cell, slot);
      stack[depth++] = next;
      seen[next] = 1;
      visited++;
      peak = Math.max(peak, depth);
      trace?.step(line.advance, next, grid.back(cell, slot));
    }
    return { path: null, visited, peak };
  },
};
