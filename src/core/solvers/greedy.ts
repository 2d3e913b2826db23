import { firstLink } from '../grid/diagonals.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { estimator } from './estimate.ts';
import { Heap } from './heap.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';
import { greedyOverStates } from './states/best-first.ts';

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
    const tree = new SearchTree(grid);
    const heap = new Heap(grid.size);
    const add = (cell: number, byLine: number): void => {
      const score = estimate(cell);
      heap.push(cell, score);
      trace?.step(byLine, cell, tree.link(cell), score);
    };
    trace?.phase(script);
    tree.add(start);
    add(start, line.start);

    while (heap.size > 0) {
      const cell = heap.pop();
      trace?.step(line.take, cell);
      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        return { path: layThread(search, tree.pathTo(cell)), visited: tree.size, peak: heap.peak };
      }
      for (let fresh = tree.freshLinks(search, cell); fresh !== 0; fresh &= fresh - 1) {
        add(tree.grow(cell, firstLink(fresh)), line.add);
      }
    }
    return { path: null, visited: tree.size, peak: heap.peak };
  },
};
