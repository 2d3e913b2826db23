import { NO_CELL } from '../grid/layout.ts';
import { percent } from '../options.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { cellCountOf, defineGenerator, randomCell } from './generator.ts';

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
    // Oldest first. A retired cell leaves a gap, since closing each at once would be quadratic.
    const active = new Int32Array(cellCountOf(carving));
    let length = 0;
    let gaps = 0;
    trace?.phase(script);
    active[length++] = randomCell(carving);
    trace?.step(line.start, active[0]);

    while (length > 0) {
      let index = random.chance(mix) ? random.below(length) : length - 1;
      while (active[index] === NO_CELL) index = random.below(length);
      const cell = active[index];
      const fresh = grid.unflagged(cell, passages);
      if (fresh !== 0) {
        const slot = random.slot(fresh);
        const next = grid.open(passages, cell, slot);
        active[length++] = next;
        trace?.step(line.grow, next, grid.back(cell, slot));
        continue;
      }
      active[index] = NO_CELL;
      trace?.step(line.retire, cell);
      for (gaps++; length > 0 && active[length - 1] === NO_CELL; length--) gaps--;
      if (4 * gaps > length) {
        length = closeGaps(active, length);
        gaps = 0;
      }
    }
  },
});

/** Moves the cells of a list together, and returns how many they are. */
function closeGaps(list: Int32Array, length: number): number {
  let kept = 0;
  for (let index = 0; index < length; index++) {
    if (list[index] !== NO_CELL) list[kept++] = list[index];
  }
  return kept;
}
