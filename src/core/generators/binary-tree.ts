import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';

const { script, line } = defineScript(
  { title: 'Binary tree' },
  {
    loop: { code: 'for each cell but the first:' },
    toss: { code: '  toss a coin, if there is a choice' },
    up: { code: '  heads: carve up', says: '{cell} is joined to the cell above.', wall: 'open' },
    left: {
      code: '  tails: carve left',
      says: '{cell} is joined to the cell on its left.',
      wall: 'open',
    },
  },
);

export const binaryTree = defineGenerator({
  title: 'Binary tree',
  summary: 'Each cell opens up or left on a coin toss: a strong diagonal grain, two open edges.',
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
