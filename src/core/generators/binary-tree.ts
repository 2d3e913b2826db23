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
      const up = cell >= columns && (cell % columns === 0 || random.chance(50));
      const slot = grid.slotTo(cell, up ? cell - columns : cell - 1);
      grid.open(passages, cell, slot);
      trace?.step(up ? line.up : line.left, cell, slot);
    }
  },
});
