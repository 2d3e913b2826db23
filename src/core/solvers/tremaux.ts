import { Mark } from '../trace/board.ts';
import { defineScript, REEL, THREAD } from '../trace/script.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  {
    title: "Trémaux's method",
    legend: { [Mark.Thread]: 'Chalked once', [Mark.Abandoned]: 'Chalked twice' },
  },
  {
    start: { code: 'stand on the start', says: 'The walk begins at {cell}.', ...THREAD },
    loop: { code: 'until you stand on a goal:' },
    look: { code: '  if a passage has no chalk: take it' },
    bounce: {
      code: '    to an old cell: chalk it twice',
      says: 'A passage from {cell} closes a loop, so the walker comes straight back.',
    },
    advance: {
      code: '    to a new cell: chalk it once',
      says: 'The passage to {cell} gets its first chalk mark.',
      ...THREAD,
    },
    backtrack: {
      code: '  else: go back, chalking again',
      says: 'Every way on from {cell} is chalked. The way in gets its second mark.',
      ...REEL,
    },
    found: {
      code: 'single marks show the path',
      says: 'The goal. The passages that are chalked once lead back to the start.',
    },
  },
);

export const tremaux: Solver = {
  title: 'Trémaux',
  summary: 'Chalks each passage it walks and never walks one a third time. Works on foot.',
  script,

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
