import { firstLink } from '../grid/diagonals.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';
import { bfsOverStates } from './states/bfs.ts';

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
    const { grid, start, isGoal, trace } = search;
    const tree = new SearchTree(grid);
    const queue = new Int32Array(grid.cellCount);
    let [front, back, peak] = [0, 0, 0];
    trace?.phase(script);
    tree.add(start);
    queue[back++] = start;
    trace?.step(line.start, start);

    while (front < back) {
      peak = Math.max(peak, back - front);
      const cell = queue[front++];
      trace?.step(line.take, cell);
      if (isGoal(cell)) {
        trace?.step(line.found, cell);
        return { path: layThread(search, tree.pathTo(cell)), visited: tree.size, peak };
      }
      for (let fresh = tree.freshLinks(search, cell); fresh !== 0; fresh &= fresh - 1) {
        const next = tree.grow(cell, firstLink(fresh));
        queue[back++] = next;
        trace?.step(line.add, next, tree.link(next));
      }
    }
    return { path: null, visited: tree.size, peak };
  },
};
