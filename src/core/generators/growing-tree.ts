import { hasAny } from '../grid/slots.ts';
import { percent } from '../options.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { ActiveCells } from './active-cells.ts';
import { cellCountOf, defineGenerator, randomCell, waysToUnvisited } from './generator.ts';

const ACTIVATE = { mark: Mark.Frontier, list: 'add' } as const;

const { script, line } = defineScript(
  { id: 'growingTree', order: 'newest' },
  {
    start: ACTIVATE,
    loop: {},
    pick: {},
    look: {},
    grow: { ...ACTIVATE, wall: 'open' },
    retire: { mark: Mark.None, list: 'remove' },
  },
);

export const growingTree = defineGenerator({
  script,
  options: {
    mix: percent(50),
  },

  carve(carving, { mix }) {
    const { grid, passages, random, trace } = carving;
    const active = new ActiveCells(cellCountOf(carving));
    trace?.phase(script);

    const start = randomCell(carving);
    active.add(start);
    trace?.step(line.start, start);

    while (!active.isEmpty) {
      const place = random.chance(mix) ? active.any(random) : active.newest();
      const cell = active.at(place);
      const ways = waysToUnvisited(carving, cell);
      if (hasAny(ways)) {
        const way = random.slot(ways);
        const next = grid.open(passages, cell, way);
        active.add(next);
        trace?.step(line.grow, next, grid.back(cell, way));
      } else {
        active.remove(place);
        trace?.step(line.retire, cell);
      }
    }
  },
});
