import { firstOf, hasAny, NO_SLOT, restOf } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { estimator } from './estimate.ts';
import { layThread } from './lay-thread.ts';
import { outcome, type Solver } from './solver.ts';
import { greedyOverStates } from './states/best-first.ts';
import { emptyHeap, emptyTree } from './workspace.ts';

const ESTIMATED = { ...DISCOVER, valued: true };

const { script, line } = defineScript(
  { id: 'greedy', order: 'lowest' },
  {
    start: ESTIMATED,
    loop: {},
    take: EXPAND,
    found: {},
    look: {},
    add: ESTIMATED,
  },
);

export const greedy: Solver = {
  script,
  overStates: greedyOverStates,
  mindsCosts: false,
  diagonals: true,
  estimates: 'plain',

  search(search) {
    const { grid, start, goals, heuristic, isGoal, trace } = search;
    const estimate = estimator(grid, goals, heuristic);
    const visited = emptyTree(search);
    const heap = emptyHeap(search);
    trace?.phase(script);

    visited.add(start);
    heap.push(start, estimate(start));
    trace?.step(line.start, start, NO_SLOT, estimate(start));

    while (!heap.isEmpty) {
      const cell = heap.pop();
      trace?.step(line.take, cell);

      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        const path = layThread(search, visited.pathTo(cell));
        return outcome(path, visited, heap);
      }

      let ways = visited.waysToUnvisited(cell);
      for (; hasAny(ways); ways = restOf(ways)) {
        const way = firstOf(ways);
        const next = visited.reach(cell, way);
        const score = estimate(next);
        heap.push(next, score);
        trace?.step(line.add, next, visited.wayBack(next), score);
      }
    }
    return outcome(null, visited, heap);
  },
};
