import { slotsOf } from '../grid/slots.ts';
import { defineScript, DISCOVER, EXPAND } from '../trace/script.ts';
import { estimator } from './estimate.ts';
import { Heap } from './heap.ts';
import { layThread } from './lay-thread.ts';
import { SearchTree } from './search-tree.ts';
import type { Solver } from './solver.ts';

const ESTIMATED = {
  says: 'With no walls, {cell} would be {value} moves from the goal.',
  ...DISCOVER,
  valued: true,
};

const { script, line } = defineScript(
  { title: 'Greedy search', list: { title: 'Heap', order: 'lowest', value: 'estimate' } },
  {
    start: { code: 'add the start to the heap', ...ESTIMATED },
    loop: { code: 'while the heap is not empty:' },
    take: {
      code: '  take the cell nearest the goal',
      says: 'No cell in the heap looks nearer to the goal than {cell}.',
      ...EXPAND,
    },
    found: {
      code: '  if it is a goal: stop',
      says: 'The goal. Moves were never counted, so there may be a shorter path.',
    },
    look: { code: '  for each new neighbour:' },
    add: { code: '    add it at its estimate', ...ESTIMATED },
  },
);

export const greedy: Solver = {
  title: 'Greedy best-first',
  summary: 'Always tries the cell that looks nearest to the goal, however it got there.',
  script,

  search(search) {
    const { grid, passages, start, isGoal, trace } = search;
    const estimate = estimator(search);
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
      for (const slot of slotsOf(passages[cell] & tree.unreached(cell))) {
        add(tree.grow(cell, slot), line.add);
      }
    }
    return { path: null, visited: tree.size, peak: heap.peak };
  },
};
