import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';

const { script, line } = defineScript(
  { id: 'sidewinder' },
  {
    loop: {},
    toss: {},
    extend: { wall: 'open' },
    end: {},
    rise: { wall: 'open' },
  },
);

export const sidewinder = defineGenerator({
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
        const right = grid.slotTo(cell, cell + 1);
        grid.open(passages, cell, right);
        trace?.step(line.extend, cell, right);
      } else {
        const first = runStart;
        runStart = cell + 1;
        if (inTopRow) continue;
        const picked = first + random.below(runStart - first);
        const up = grid.slotTo(picked, picked - columns);
        grid.open(passages, picked, up);
        trace?.step(line.rise, picked, up);
      }
    }
  },
});
