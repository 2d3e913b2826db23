import { withoutSlot } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { cellCountOf, defineGenerator, randomCell } from './generator.ts';

const ENQUEUE = { mark: Mark.Frontier, list: 'add' } as const;

const { script, line } = defineScript(
  { title: 'Breadth-first carving', list: { title: 'Queue', order: 'oldest' } },
  {
    start: { code: 'enqueue a random cell', says: 'Carving starts at {cell}.', ...ENQUEUE },
    loop: { code: 'while the queue is not empty:' },
    take: {
      code: '  dequeue the oldest cell',
      says: '{cell} has waited longest, so it is next.',
      mark: Mark.None,
      list: 'remove',
    },
    each: { code: '  for each new neighbour, shuffled:' },
    carve: {
      code: '    carve to it and enqueue it',
      says: 'The wall to {cell} comes down, and it joins the back of the queue.',
      ...ENQUEUE,
      wall: 'open',
    },
  },
);

export const bfs = defineGenerator({
  title: 'Breadth-first',
  summary: 'Spreads in rings from one cell: every way there is a shortest one, so it is trivial.',
  script,
  options: {},

  carve(carving) {
    const { grid, passages, random, trace } = carving;
    const queue = new Int32Array(cellCountOf(carving));
    let tail = 0;
    trace?.phase(script);
    queue[tail++] = randomCell(carving);
    trace?.step(line.start, queue[0]);

    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      trace?.step(line.take, cell);
      let fresh = grid.unflagged(cell, passages);
      while (fresh !== 0) {
        const slot = random.slot(fresh);
        fresh = withoutSlot(fresh, slot);
        const next = grid.open(passages, cell, slot);
        queue[tail++] = next;
        trace?.step(line.carve, next, grid.back(cell, slot));
      }
    }
  },
});
