import { defineScript, POP, PUSH } from '../trace/script.ts';
import type { Solver } from './solver.ts';
import { dfsOverStates } from './states/dfs.ts';

const { script, line } = defineScript(
  { id: 'dfsSearch', order: 'newest' },
  {
    start: PUSH,
    loop: {},
    found: {},
    look: {},
    advance: PUSH,
    backtrack: POP,
  },
);

export const dfs: Solver = {
  script,
  overStates: dfsOverStates,
  mindsCosts: false,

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
