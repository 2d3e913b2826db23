import { hasAny } from '../grid/slots.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import { outcome, type Solver } from './solver.ts';
import { dfsOverStates } from './states/dfs.ts';
import { emptySet, emptyStack } from './workspace.ts';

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

  search(search) {
    const { grid, start, isGoal, random, trace } = search;
    const visited = emptySet(search);
    const stack = emptyStack(search);
    trace?.phase(script);

    visited.add(start);
    stack.push(start);
    trace?.step(line.start, start);

    while (!stack.isEmpty) {
      const cell = stack.top;
      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        return outcome(stack.toArray(), visited, stack);
      }

      const ways = visited.waysToUnvisited(cell);
      if (hasAny(ways)) {
        const way = random.slot(ways);
        const next = grid.neighbour(cell, way);
        visited.add(next);
        stack.push(next);
        trace?.step(line.advance, next, grid.back(cell, way));
      } else {
        stack.pop();
        trace?.step(line.backtrack, cell);
      }
    }
    return outcome(null, visited, stack);
  },
};
