import { defineScript } from '../trace/script.ts';
import { defineGenerator } from './generator.ts';

const { script, line } = defineScript(
  { id: 'huntAndKill' },
  {
    start: {},
    loop: {},
    look: {},
    kill: { wall: 'open' },
    hunt: {},
    until: {},
  },
);

export const huntAndKill = defineGenerator({
  script,
  options: {},

  carve({ grid, passages, random, trace }) {
    // The hunt never starts over, which keeps it linear. Where an outline lets a walk carve cells
    // that the hunt has passed, they wait here to be looked at first.
    const passed: number[] = [];
    let scan = 0;
    while (!grid.has(scan)) scan++;
    let cell = scan;
    trace?.phase(script);
    trace?.step(line.start, cell);

    for (;;) {
      const fresh = grid.unflagged(cell, passages);
      if (fresh !== 0) {
        const slot = random.slot(fresh);
        const next = grid.open(passages, cell, slot);
        if (next < scan) passed.push(next);
        trace?.step(line.kill, next, grid.back(cell, slot));
        cell = next;
        continue;
      }
      // Neither rock nor the cell just found to be stuck can start a walk.
      if (passed.at(-1) === cell) passed.pop();
      while (scan < grid.size && (scan === cell || passages[scan] === 0)) scan++;
      cell = passed.at(-1) ?? scan;
      if (cell === grid.size) return;
      trace?.step(line.hunt, cell);
    }
  },
});
