import { hasAny, withoutSlot } from '../grid/slots.ts';
import { Queue } from '../collections/queue.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { defineGenerator, randomCell, waysToUnvisited } from './generator.ts';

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
    const queue = new Queue();
    trace?.phase(script);

    const start = randomCell(carving);
    queue.enqueue(start);
    trace?.step(line.start, start);

    while (!queue.isEmpty) {
      const cell = queue.dequeue();
      trace?.step(line.take, cell);

      let ways = waysToUnvisited(carving, cell);
      while (hasAny(ways)) {
        const way = random.slot(ways);
        ways = withoutSlot(ways, way);
        const next = grid.open(passages, cell, way);
        queue.enqueue(next);
        trace?.step(line.carve, next, grid.back(cell, way));
      }
    }
  },
});
