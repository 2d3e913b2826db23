import { NO_SLOT, nthSlot, slotCount } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { estimator } from './estimate.ts';
import { Heap } from './heap.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  { title: 'A* search', list: { title: 'Heap', order: 'lowest', value: 'moves + estimate' } },
  {
    start: {
      code: 'add the start to the heap',
      says: 'From {cell}, the goal is at least {value} moves away.',
      ...DISCOVER,
      valued: true,
    },
    loop: { code: 'while the heap is not empty:' },
    take: {
      code: '  take the lowest-scoring cell',
      says: 'No cell in the heap promises a shorter path than {cell}.',
      ...EXPAND,
    },
    found: {
      code: '  if it is a goal: stop',
      says: 'The goal. Estimates are never too high, so no path is shorter.',
    },
    look: { code: '  for each neighbour:' },
    better: { code: '    if this way to it is the best yet:' },
    add: {
      code: '      add it at moves + estimate',
      says: 'A path this way through {cell} takes at least {value} moves.',
      ...DISCOVER,
      valued: true,
    },
  },
);

export const astar: Solver = {
  title: 'A*',
  summary: 'Weighs the moves made against the distance left, and finds a shortest path.',
  script,
  shortest: true,

  search(search) {
    const { grid, passages, start, isGoal, trace } = search;
    const estimate = estimator(search);
    const moves = new Int32Array(grid.size);
    const tree = new SearchTree(grid);
    const heap = new Heap(grid.size);
    trace?.phase(script);
    tree.add(start);
    heap.push(start, estimate(start));
    trace?.step(line.start, start, NO_SLOT, estimate(start));

    while (heap.size > 0) {
      const cell = heap.pop();
      trace?.step(line.take, cell);
      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        return { path: layThread(search, tree.pathTo(cell)), visited: tree.size, peak: heap.peak };
      }
      for (let nth = 0; nth < slotCount(passages[cell]); nth++) {
        const slot = nthSlot(passages[cell], nth);
        const next = grid.neighbour(cell, slot);
        if (tree.has(next) && moves[next] <= moves[cell] + 1) continue;
        tree.grow(cell, slot);
        moves[next] = moves[cell] + 1;
        const score = moves[next] + estimate(next);
        heap.push(next, score);
        trace?.step(line.add, next, tree.link(next), score);
      }
    }
    return { path: null, visited: tree.size, peak: heap.peak };
  },
};
