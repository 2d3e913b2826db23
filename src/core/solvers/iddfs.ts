import { NO_SLOT, slotsOf } from '../grid/slots.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  { id: 'iddfs', order: 'newest' },
  {
    rounds: {},
    deepen: { valued: true },
    start: PUSH,
    loop: {},
    found: {},
    limit: POP,
    advance: PUSH,
    backtrack: POP,
    exhausted: {},
  },
);

const NEVER = -1;

export const iddfs: Solver = {
  script,
  shortest: true,
  // A single corridor of n cells takes n² steps.
  mostCells: 6400,
  mindsCosts: false,

  search({ grid, passages, start, isGoal, trace }) {
    // Entering a cell only at the depth where it was first found keeps each round linear.
    const depths = new Int32Array(grid.size).fill(NEVER);
    const rounds = new Int32Array(grid.size).fill(NEVER);
    const stack: number[] = [];
    let [visited, peak] = [0, 0];
    trace?.phase(script);

    for (let limit = 0; ; limit++) {
      const known = visited;
      const push = (cell: number): void => {
        if (depths[cell] === NEVER) visited++;
        depths[cell] = stack.length;
        rounds[cell] = limit;
        peak = Math.max(peak, stack.push(cell));
      };
      const mayEnter = (cell: number): boolean =>
        rounds[cell] !== limit && (depths[cell] === NEVER || depths[cell] === stack.length);
      trace?.step(line.deepen, start, NO_SLOT, limit);
      push(start);
      trace?.step(line.start, start);

      while (stack.length > 0) {
        const cell = stack[stack.length - 1];
        if (isGoal(cell)) {
          trace?.step(line.found, cell);
          return { path: stack, visited, peak };
        }
        const atLimit = depths[cell] === limit;
        const slot = slotsOf(passages[cell]).find((exit) => mayEnter(grid.neighbour(cell, exit)));
        if (atLimit || slot === undefined) {
          stack.pop();
          trace?.step(atLimit ? line.limit : line.backtrack, cell);
          continue;
        }
        const next = grid.neighbour(cell, slot);
        push(next);
        trace?.step(line.advance, next, grid.back(cell, slot));
      }
      if (visited === known) {
        trace?.step(line.exhausted, start);
        return { path: null, visited, peak };
      }
    }
  },
};
