import { slotsOf, withSlot } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { cellCountOf, defineGenerator, randomCell } from './generator.ts';

const { script, line } = defineScript(
  { id: 'prim', order: 'newest' },
  {
    start: {},
    loop: {},
    grow: { mark: Mark.Frontier, list: 'add' },
    join: { mark: Mark.None, list: 'remove', wall: 'open' },
    until: {},
  },
);

export const prim = defineGenerator({
  script,
  options: {},

  carve(carving) {
    // By frontier cell: the slots that lead into the maze.
    const { grid, passages, random, trace, notes: waysIn } = carving;
    const frontier = new Int32Array(cellCountOf(carving));
    let count = 0;
    let cell = randomCell(carving);
    trace?.phase(script);
    trace?.step(line.start, cell);

    for (;;) {
      for (const slot of slotsOf(grid.unflagged(cell, passages))) {
        const next = grid.neighbour(cell, slot);
        if (waysIn[next] === 0) {
          frontier[count++] = next;
          trace?.step(line.grow, next);
        }
        waysIn[next] = withSlot(waysIn[next], grid.back(cell, slot));
      }
      if (count === 0) return;
      const index = random.below(count);
      cell = frontier[index];
      frontier[index] = frontier[--count];
      const slot = random.slot(waysIn[cell]);
      grid.open(passages, cell, slot);
      trace?.step(line.join, cell, slot);
    }
  },
});
