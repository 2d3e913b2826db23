import { slotsOf } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';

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
    const tree = new SearchTree(grid);
    const fromGoal = new Uint8Array(grid.size);
    // In one queue, the sides take turns by themselves, a whole ring of cells at a time.
    const queue = new Int32Array(grid.cellCount);
    let [front, back] = [0, 0];
    trace?.phase(script);
    for (const root of isGoal(start) ? [start] : [start, ...goals]) {
      tree.add(root);
      fromGoal[root] = root === start ? 0 : 1;
      queue[back++] = root;
      trace?.step(root === start ? line.start : line.goal, root);
    }
    let peak = back;
    if (isGoal(start)) return { path: layThread(search, [start]), visited: 1, peak };

    while (front < back) {
      const cell = queue[front++];
      const side = fromGoal[cell];
      trace?.step(side ? line.takeOther : line.take, cell);
      for (const slot of slotsOf(passages[cell])) {
        const next = grid.neighbour(cell, slot);
        if (!tree.has(next)) {
          queue[back++] = tree.grow(cell, slot);
          fromGoal[next] = side;
          peak = Math.max(peak, back - front);
          trace?.step(side ? line.addOther : line.add, next, tree.link(next));
        } else if (fromGoal[next] !== side) {
          trace?.step(line.meet, next);
          const [near, far] = side ? [next, cell] : [cell, next];
          const path = tree.pathTo(near).concat(tree.pathTo(far).reverse());
          return { path: layThread(search, path), visited: tree.size, peak };
        }
      }
    }
    return { path: null, visited: tree.size, peak };
  },
};
