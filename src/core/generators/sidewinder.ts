import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';

const { script, line } = defineScript(
  { title: 'Sidewinder' },
  {
    loop: { code: 'for each cell, row by row:' },
    toss: { code: '  toss a coin, if there is a choice' },
    extend: {
      code: '  heads: carve right, extend the run',
      says: 'The run goes on to the right of {cell}.',
      wall: 'open',
    },
    end: { code: '  tails: end the run, and' },
    rise: {
      code: '    carve up from one of its cells',
      says: 'The run ends, and {cell} is picked to join it to the row above.',
      wall: 'open',
    },
  },
);

export const sidewinder = defineGenerator({
  title: 'Sidewinder',
  summary: 'Carves each row in runs, each with one way up: an open top row, no dead end upwards.',
  script,
  options: {},
  declines: needsRows,

  carve({ grid, passages, random, trace }) {
    const { columns } = grid.plan;
    let runStart = 0;
    trace?.phase(script);

    for (let cell = 0; cell < grid.size; cell++) {
      const inTopRow = cell < columns;
      const endsRow = (cell + 1) % columns === 0;
      if (!endsRow && (inTopRow || random.chance(50))) {
        const slot = grid.slotTo(cell, cell + 1);
        grid.open(passages, cell, slot);
        trace?.step(line.extend, cell, slot);
        continue;
      }
      if (!inTopRow) {
        const picked = runStart + random.below(cell - runStart + 1);
        const slot = grid.slotTo(picked, picked - columns);
        grid.open(passages, picked, slot);
        trace?.step(line.rise, picked, slot);
      }
      runStart = cell + 1;
    }
  },
});
