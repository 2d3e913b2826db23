import { defineScript } from '../trace/script.ts';
import { defineGenerator, isVisited, randomCell, walksAtMost } from './generator.ts';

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
  walks: true,
  declines: walksAtMost(1024 * 1024),

  carve(carving) {
    const { grid, passages, random, trace } = carving;
    trace?.phase(script);

    let cell = randomCell(carving);
    let unvisited = grid.cellCount - 1;
    trace?.step(line.start, cell);

    while (unvisited > 0) {
      const way = random.slot(grid.around(cell));
      const next = grid.neighbour(cell, way);
      if (!isVisited(carving, next)) {
        grid.open(passages, cell, way);
        unvisited--;
        trace?.step(line.carve, next, grid.back(cell, way));
      } else {
        trace?.step(line.wander, next);
      }
      cell = next;
    }
  },
});
