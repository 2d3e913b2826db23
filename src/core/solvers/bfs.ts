import { firstOf, hasAny, restOf } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { layThread } from './lay-thread.ts';
import { outcome, type Solver } from './solver.ts';
import { bfsOverStates } from './states/bfs.ts';
import { emptyQueue, emptyTree } from './workspace.ts';

const { script, line } = defineScript(
  { id: 'bfsSearch', order: 'oldest' },
  {
    start: DISCOVER,
    loop: {},
    take: EXPAND,
    found: {},
    look: {},
    add: DISCOVER,
  },
);

export const bfs: Solver = {
  script,
  overStates: bfsOverStates,
  shortest: true,
  mindsCosts: false,
  diagonals: true,

  search(search) {
    const { start, isGoal, trace } = search;
    const visited = emptyTree(search);
    const queue = emptyQueue(search);
    trace?.phase(script);

    visited.add(start);
    queue.enqueue(start);
    trace?.step(line.start, start);

    while (!queue.isEmpty) {
      const cell = queue.dequeue();
      trace?.step(line.take, cell);

      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        const path = layThread(search, visited.pathTo(cell));
        return outcome(path, visited, queue);
      }

      let ways = visited.waysToUnvisited(cell);
      for (; hasAny(ways); ways = restOf(ways)) {
        const way = firstOf(ways);
        const next = visited.reach(cell, way);
        queue.enqueue(next);
        trace?.step(line.add, next, visited.wayBack(next));
      }
    }
    return outcome(null, visited, queue);
  },
};
