import { hasSlot, NO_SLOT, nthSlot } from '../grid/slots.ts';
import { choice, percent } from '../options.ts';
import { Mark } from '../trace/board.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import { cellCountOf, defineGenerator, randomCell, type Carving } from './generator.ts';

const { script, line } = defineScript(
  { id: 'dfsCarving', order: 'newest' },
  {
    start: PUSH,
    loop: {},
    look: {},
    advance: { ...PUSH, wall: 'open' },
    backtrack: { ...POP, mark: Mark.None },
  },
);

export const dfs = defineGenerator({
  script,
  options: {
    straightness: percent(),
    shuffle: choice(['on', 'off']),
  },

  carve(carving, { straightness, shuffle }) {
    const { grid, passages, random, trace } = carving;
    const shuffled = shuffle === 'on';
    const stack = new Int32Array(cellCountOf(carving));
    const ways = waysToUncarved(carving);
    let cell = randomCell(carving);
    let top = 0;
    let heading = NO_SLOT;
    trace?.phase(script);
    stack[top] = cell;
    trace?.step(line.start, cell);

    for (;;) {
      let fresh = ways[cell];
      grid.withdraw(ways, cell);
      while (fresh === 0) {
        trace?.step(line.backtrack, cell);
        if (top === 0) return;
        cell = stack[--top];
        fresh = ways[cell];
        heading = NO_SLOT;
      }
      const straight = straightness > 0 && hasSlot(fresh, heading) && random.chance(straightness);
      if (!straight) heading = shuffled ? random.slot(fresh) : nthSlot(fresh, 0);
      const next = grid.open(passages, cell, heading);
      trace?.step(line.advance, next, grid.back(cell, heading));
      cell = stack[++top] = next;
    }
  },
});

/** By cell: the slots that lead to a cell that nobody has carved into yet. */
function waysToUncarved({ grid, passages, notes, chamber }: Carving): Uint8Array {
  if (!chamber) return grid.openField();
  // Chambers are many, so they share one array, which each leaves as empty as it found it.
  const ways = new Uint8Array(notes.buffer);
  for (const cell of chamber) ways[cell] = grid.unflagged(cell, passages);
  return ways;
}
