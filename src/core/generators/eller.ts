import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';
import { RowSets } from './row-sets.ts';

const { script, line } = defineScript(
  { id: 'eller', sets: true },
  {
    loop: {},
    join: { wall: 'open' },
    drop: { wall: 'open' },
    close: { wall: 'open' },
  },
);

/** A set that can spare a way down still takes it this often. */
const DROP_PERCENT = 60;

export const eller = defineGenerator({
  script,
  options: {},
  declines: needsRows,

  carve({ grid, passages, random, trace }) {
    const { columns, rows } = grid.plan;
    const sets = new RowSets(columns);
    trace?.phase(script);

    for (let row = 0; row < rows - 1; row++) {
      const first = row * columns;
      const right = grid.slotTo(first, first + 1);
      const down = grid.slotTo(first, first + columns);

      for (let x = 0; x < columns - 1; x++) {
        if (!sets.isSame(x, x + 1) && random.chance(50)) {
          sets.merge(x, x + 1);
          grid.open(passages, first + x, right);
          trace?.step(line.join, first + x, right);
        }
      }
      for (let x = 0; x < columns; x++) {
        if (sets.isAlone(x) || random.chance(DROP_PERCENT)) {
          grid.open(passages, first + x, down);
          trace?.step(line.drop, first + x, down);
        } else {
          // The cell below starts in a set of its own.
          sets.separate(x);
        }
      }
    }

    const first = (rows - 1) * columns;
    const right = grid.slotTo(first, first + 1);
    for (let x = 0; x < columns - 1; x++) {
      if (!sets.isSame(x, x + 1)) {
        sets.merge(x, x + 1);
        grid.open(passages, first + x, right);
        trace?.step(line.close, first + x, right);
      }
    }
  },
});
