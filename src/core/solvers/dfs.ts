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
    // The visited set, kept as each cell's open ways to cells that are not in it.
    const ways = passages.slice();
    const stack = new Int32Array(grid.cellCount);
    let cell = start;
    let top = 0;
    let visited = 1;
    let peak = 1;
    trace?.phase(script);
    stack[top] = start;
    trace?.step(line.start, start);

    while (!isGoal(cell)) {
      let fresh = ways[cell];
      grid.withdraw(ways, cell);
      while (fresh === 0) {
        trace?.step(line.backtrack, cell);
        if (top === 0) return { path: null, visited, peak };
        cell = stack[--top];
        fresh = ways[cell];
      }
      const slot = random.slot(fresh);
      const next = grid.neighbour(cell, slot);
      trace?.step(line.advance, next, grid.back(cell, slot));
      cell = stack[++top] = next;
      visited++;
      peak = Math.max(peak, top + 1);
    }
    trace?.step(line.found, cell);
    return { path: Array.from(stack.subarray(0, top + 1)), visited, peak };
  },
};
