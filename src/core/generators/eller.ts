import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';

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
    const { columns } = grid.plan;
    // The cells of a row that are joined, by whatever way, form a ring from left to right. Paths
    // cannot cross, so two neighbours are in one set just where one follows the other in its ring.
    const next = Int32Array.from({ length: columns }, (_, column) => column);
    const previous = next.slice();
    const link = (from: number, to: number): void => {
      next[from] = to;
      previous[to] = from;
    };
    trace?.phase(script);

    for (let first = 0; ; first += columns) {
      const isLast = first + columns === grid.size;
      const right = grid.slotTo(first, first + 1);
      for (let column = 0; column < columns - 1; column++) {
        if (next[column] === column + 1 || !(isLast || random.chance(50))) continue;
        link(previous[column + 1], next[column]);
        link(column, column + 1);
        grid.open(passages, first + column, right);
        trace?.step(isLast ? line.close : line.join, first + column, right);
      }
      if (isLast) return;

      const down = grid.slotTo(first, first + columns);
      for (let column = 0; column < columns; column++) {
        if (next[column] === column || random.chance(DROP_PERCENT)) {
          grid.open(passages, first + column, down);
          trace?.step(line.drop, first + column, down);
        } else {
          // Nothing leads down here, so the cell below starts in a set of its own.
          link(previous[column], next[column]);
          link(column, column);
        }
      }
    }
  },
});
