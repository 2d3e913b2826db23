import { defineScript } from '../trace/script.ts';
import { defineGenerator, randomCell, walksAtMost } from './generator.ts';

const { script, line } = defineScript(
  { id: 'aldousBroder' },
  {
    start: {},
    loop: {},
    pick: {},
    carve: { wall: 'open' },
    wander: {},
  },
);

export const aldousBroder = defineGenerator({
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
