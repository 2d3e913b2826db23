import { defineScript, REEL, THREAD } from '../trace/script.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  { id: 'tremaux' },
  {
    start: THREAD,
    loop: {},
    look: {},
    bounce: {},
    advance: THREAD,
    backtrack: REEL,
    found: {},
  },
);

export const tremaux: Solver = {
  script,
  mindsCosts: false,

  search({ grid, passages, start, isGoal, random, trace }) {
    const chalked = new Uint8Array(grid.size);
    // The tree's links from the walker back to the start are the passages chalked only once.
    const tree = new SearchTree(grid);
    let cell = start;
    trace?.phase(script);
    tree.add(start);
    trace?.step(line.start, start);

    while (!isGoal(cell)) {
      const clean = passages[cell] & ~chalked[cell];
      if (clean === 0) {
        trace?.step(line.backtrack, cell);
        if (cell === start) return { path: null, visited: tree.size, peak: 0 };
        cell = tree.parent(cell);
        continue;
      }
      const slot = random.slot(clean);
      const next = grid.open(chalked, cell, slot);
      if (tree.has(next)) {
        trace?.step(line.bounce, cell, slot);
      } else {
        cell = tree.grow(cell, slot);
        trace?.step(line.advance, cell, tree.link(cell));
      }
    }
    trace?.step(line.found, cell);
    return { path: tree.pathTo(cell), visited: tree.size, peak: 0 };
  },
};
