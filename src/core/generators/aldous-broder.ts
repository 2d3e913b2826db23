import { defineScript } from '../trace/script.ts';
import { defineGenerator, randomCell, walksAtMost } from './generator.ts';

const { script, line } = defineScript(
  { title: 'Aldous-Broder' },
  {
    start: { code: 'stand on a random cell', says: 'The walk starts at {cell}.' },
    loop: { code: 'until every cell is carved:' },
    pick: { code: '  pick any neighbour at random' },
    carve: {
      code: '  if it is new: carve to it',
      says: 'The walk enters {cell} for the first time, so the wall comes down.',
      wall: 'open',
    },
    wander: {
      code: '  else: just step to it',
      says: 'The walk has been at {cell} before, so nothing is carved.',
    },
  },
);

export const aldousBroder = defineGenerator({
  title: 'Aldous-Broder',
  summary: 'One aimless walk carves each cell it finds: every maze is equally likely, but slow.',
  script,
  options: {},
  declines: walksAtMost(1024 * 1024),

  carve(carving) {
    const { grid, passages, random, trace } = carving;
    let cell = randomCell(carving);
    let uncarved = grid.cellCount - 1;
    trace?.phase(script);
    trace?.step(line.start, cell);

    while (uncarved > 0) {
      const slot = random.slot(grid.around(cell));
      const next = grid.neighbour(cell, slot);
      if (passages[next] === 0) {
        grid.open(passages, cell, slot);
        uncarved--;
        trace?.step(line.carve, next, grid.back(cell, slot));
      } else {
        trace?.step(line.wander, next);
      }
      cell = next;
    }
  },
});
