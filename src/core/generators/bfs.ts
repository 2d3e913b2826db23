import { withoutSlot } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { cellCountOf, defineGenerator, randomCell } from './generator.ts';

const ENQUEUE = { mark: Mark.Frontier, list: 'add' } as const;

const { script, line } = defineScript(
  { id: 'bfsCarving', order: 'oldest' },
  {
    start: ENQUEUE,
    loop: {},
    take: { mark: Mark.None, list: 'remove' },
    each: {},
    carve: { ...ENQUEUE, wall: 'open' },
  },
);

export const bfs = defineGenerator({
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
