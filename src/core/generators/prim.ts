import { slotsOf, withSlot } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { cellCountOf, defineGenerator, randomCell } from './generator.ts';

const { script, line } = defineScript(
  { title: "Prim's algorithm", list: { title: 'Frontier', order: 'newest' } },
  {
    start: { code: 'start the maze at a random cell', says: 'The maze starts as {cell} alone.' },
    loop: { code: 'repeat:' },
    grow: {
      code: '  new neighbours join the frontier',
      says: '{cell} touches the maze now, so it joins the frontier.',
      mark: Mark.Frontier,
      list: 'add',
    },
    join: {
      code: '  carve to a random frontier cell',
      says: '{cell} is drawn from the frontier and joined to the maze.',
      mark: Mark.None,
      list: 'remove',
      wall: 'open',
    },
    until: { code: 'until the frontier is empty' },
  },
);

export const prim = defineGenerator({
  title: 'Prim',
  summary: 'Grows outwards from one cell, anywhere along its edge: many short dead ends.',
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
