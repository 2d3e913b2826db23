import { NO_SLOT, nthSlot, slotCount } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { estimator } from './estimate.ts';
import { Heap } from './heap.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';
import { astarOverStates } from './states/best-first.ts';

const { script, line } = defineScript(
  { id: 'astar', order: 'lowest' },
  {
    start: { ...DISCOVER, valued: true },
    loop: {},
    take: EXPAND,
    found: {},
    look: {},
    better: {},
    add: { ...DISCOVER, valued: true },
  },
);

export const astar: Solver = {
  script,
  overStates: astarOverStates,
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
