import { slotsOf } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { layThread } from './lay-thread.ts';
import type { SearchTree } from './search-tree.ts';
import { outcome, type Solver } from './solver.ts';
import { emptyQueue, emptySet, emptyTree } from './workspace.ts';

const FROM_GOAL = { ...DISCOVER, mark: Mark.OtherFrontier };

const { script, line } = defineScript(
  { id: 'bidirectional', order: 'oldest' },
  {
    start: DISCOVER,
    goal: FROM_GOAL,
    loop: {},
    take: EXPAND,
    add: DISCOVER,
    takeOther: { ...EXPAND, mark: Mark.OtherVisited },
    addOther: FROM_GOAL,
    meet: {},
  },
);

export const bidirectional: Solver = {
  script,
  shortest: true,
  mindsCosts: false,

  search(search) {
    const { grid, passages, start, goals, isGoal, trace } = search;
    const visited = emptyTree(search);
    const goalSide = emptySet(search);
    // In one queue the sides take turns, a ring of cells at a time.
    const queue = emptyQueue(search);
    trace?.phase(script);

    visited.add(start);
    queue.enqueue(start);
    trace?.step(line.start, start);

    if (isGoal(start)) return outcome(layThread(search, [start]), visited, queue);

    for (const goal of goals) {
      visited.add(goal);
      goalSide.add(goal);
      queue.enqueue(goal);
      trace?.step(line.goal, goal);
    }

    while (!queue.isEmpty) {
      const cell = queue.dequeue();
      const fromStart = !goalSide.has(cell);
      trace?.step(fromStart ? line.take : line.takeOther, cell);

      for (const way of slotsOf(passages[cell])) {
        const next = grid.neighbour(cell, way);
        if (!visited.has(next)) {
          visited.reach(cell, way);
          if (!fromStart) goalSide.add(next);
          queue.enqueue(next);
          trace?.step(fromStart ? line.add : line.addOther, next, visited.wayBack(next));
        } else if (goalSide.has(next) === fromStart) {
          trace?.step(line.meet, next);
          const path = fromStart ? join(visited, cell, next) : join(visited, next, cell);
          return outcome(layThread(search, path), visited, queue);
        }
      }
    }
    return outcome(null, visited, queue);
  },
};

/** The path from the start to a cell of its side, and from the neighbour of that on to a goal. */
function join(visited: SearchTree, near: number, far: number): number[] {
  return visited.pathTo(near).concat(visited.pathTo(far).reverse());
}
