import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';

const { script, line } = defineScript(
  { id: 'binaryTree' },
  {
    loop: {},
    toss: {},
    up: { wall: 'open' },
    left: { wall: 'open' },
  },
);

export const binaryTree = defineGenerator({
  script,
  options: {},
  declines: needsRows,

  carve({ grid, passages, random, trace }) {
    const { columns } = grid.plan;
    trace?.phase(script);

    for (let cell = 1; cell < grid.size; cell++) {
      const inTopRow = cell < columns;
      const startsRow = cell % columns === 0;
      if (!inTopRow && (startsRow || random.chance(50))) {
        const up = grid.slotTo(cell, cell - columns);
        grid.open(passages, cell, up);
        trace?.step(line.up, cell, up);
      } else {
        const left = grid.slotTo(cell, cell - 1);
        grid.open(passages, cell, left);
        trace?.step(line.left, cell, left);
      }
    }
  },
});
