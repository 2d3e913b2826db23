import { NO_SLOT, slotsOf } from '../grid/slots.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  { title: 'Iterative deepening', list: { title: 'Stack', order: 'newest' } },
  {
    rounds: { code: 'for limit = 0, 1, 2, …:' },
    deepen: {
      code: '  begin a round',
      says: 'A new round begins, in which the thread may run {value} moves.',
      valued: true,
    },
    start: { code: '  push the start', says: 'The thread is tied at {cell}.', ...PUSH },
    loop: { code: '  while the stack is not empty:' },
    found: {
      code: '    if the top is a goal: stop',
      says: 'The goal. Every shorter thread fell short, so this path is a shortest one.',
    },
    limit: {
      code: '    if it is at the limit: pop',
      says: 'The thread runs out at {cell} and reels back.',
      ...POP,
    },
    advance: {
      code: '    else push a neighbour, if any',
      says: 'The thread runs on to {cell}: new in this round, and no shorter way to it is known.',
      ...PUSH,
    },
    backtrack: {
      code: '    else: pop (backtrack)',
      says: 'No new way leads on from {cell}. The thread reels back.',
      ...POP,
    },
    exhausted: {
      code: '  if no cell was new: stop',
      says: 'A longer thread reached nothing new, so there is no path.',
    },
  },
);

const NEVER = -1;

export const iddfs: Solver = {
  title: 'Iterative deepening',
  summary: 'Searches depth-first again and again, one move deeper each time: a shortest path.',
  script,
  shortest: true,
  // A single corridor of n cells takes n² steps.
  mostCells: 6400,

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
