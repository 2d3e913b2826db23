import { defineScript } from '../trace/script.ts';
import { defineGenerator, needsRows } from './generator.ts';
import { DisjointSets } from './sets.ts';

const { script, line } = defineScript(
  { title: "Eller's algorithm", sets: true },
  {
    loop: { code: 'for each row but the last:' },
    join: {
      code: '  join some neighbouring sets',
      says: '{cell} and the cell on its right were in different sets, and a coin toss joins them.',
      wall: 'open',
    },
    drop: {
      code: '  carve down, once or more a set',
      says: 'The set of {cell} carries on into the next row.',
      wall: 'open',
    },
    close: {
      code: 'in the last row, join all sets',
      says: 'This is the last chance, so the set of {cell} is joined to the one on its right.',
      wall: 'open',
    },
  },
);

const JOIN_PERCENT = 50;
const DROP_PERCENT = 40;

export const eller = defineGenerator({
  title: 'Eller',
  summary: 'Finishes one row at a time, knowing only which of its cells are joined already.',
  script,
  options: {},
  declines: needsRows,

  carve({ grid, passages, random, trace }) {
    const { columns } = grid.plan;
    const links = new Int32Array(columns);
    /** Columns whose cells in this row are joined, by whatever way. */
    const sets = new DisjointSets(links);
    const setOf = new Int32Array(columns);
    /** By set: how many of its cells have yet to toss their coin. */
    const waiting = new Int32Array(columns);
    /** By set: a column in which it has carved down, or -1. */
    const dropped = new Int32Array(columns);
    const carve = (step: number, cell: number, other: number): void => {
      const slot = grid.slotTo(cell, other);
      grid.open(passages, cell, slot);
      trace?.step(step, cell, slot);
    };
    trace?.phase(script);

    for (let first = 0; ; first += columns) {
      const isLast = first + columns === grid.size;
      for (let column = 0; column < columns - 1; column++) {
        if ((isLast || random.chance(JOIN_PERCENT)) && sets.merge(column, column + 1)) {
          carve(isLast ? line.close : line.join, first + column, first + column + 1);
        }
      }
      if (isLast) return;

      for (let column = 0; column < columns; column++) {
        setOf[column] = sets.find(column);
        waiting[setOf[column]]++;
      }
      // In the next row, only cells that one set carves down to start out joined.
      links.fill(0);
      dropped.fill(-1);
      for (let column = 0; column < columns; column++) {
        const set = setOf[column];
        const lastChance = --waiting[set] === 0 && dropped[set] < 0;
        if (!lastChance && !random.chance(DROP_PERCENT)) continue;
        carve(line.drop, first + column, first + column + columns);
        if (dropped[set] < 0) dropped[set] = column;
        else sets.merge(dropped[set], column);
      }
    }
  },
});
