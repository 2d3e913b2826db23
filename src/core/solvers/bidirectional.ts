import { slotsOf } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';

const FROM_GOAL = { ...DISCOVER, mark: Mark.OtherFrontier };

const { script, line } = defineScript(
  {
    title: 'Bidirectional search',
    list: { title: 'Queue', order: 'oldest' },
    legend: {
      [Mark.Visited]: 'Reached from the start',
      [Mark.Frontier]: 'Frontier of the start',
      [Mark.OtherVisited]: 'Reached from the goal',
      [Mark.OtherFrontier]: 'Frontier of the goal',
    },
  },
  {
    start: { code: 'queue the start', says: 'One search begins at {cell}.', ...DISCOVER },
    goal: { code: 'queue each goal', says: 'The other search begins at {cell}.', ...FROM_GOAL },
    loop: { code: 'while the queue is not empty:' },
    take: {
      code: "  if the oldest is the start's:",
      says: 'The search from the start takes {cell}.',
      ...EXPAND,
    },
    add: {
      code: '    queue its new neighbours',
      says: 'The search from the start reaches {cell}.',
      ...DISCOVER,
    },
    takeOther: {
      code: "  if the oldest is the goal's:",
      says: 'The search from the goal takes {cell}.',
      ...EXPAND,
      mark: Mark.OtherVisited,
    },
    addOther: {
      code: '    queue its new neighbours',
      says: 'The search from the goal reaches {cell}.',
      ...FROM_GOAL,
    },
    meet: {
      code: '  if the two sides touch: stop',
      says: 'The searches meet at {cell}. Their two halves make a shortest path.',
    },
  },
);

export const bidirectional: Solver = {
  title: 'Bidirectional',
  summary: 'Spreads from the start and the goal in turn until the two meet on a shortest path.',
  script,
  shortest: true,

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
