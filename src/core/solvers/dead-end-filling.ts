import { nthSlot, slotCount, type SlotSet } from '../grid/slots.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import { bfs } from './bfs.ts';
import type { Solver } from './solver.ts';

const { script, line } = defineScript(
  { id: 'deadEndFilling' },
  {
    scan: {},
    loop: {},
    fill: { mark: Mark.Filled },
    rest: {},
  },
);

export const deadEndFilling: Solver = {
  script,
  shortest: true,
  mindsCosts: false,

  search(search) {
    const { grid, start, isGoal, trace } = search;
    const passages = search.passages.slice();
    let filled = 0;
    trace?.phase(script);

    for (let first = 0; first < grid.size; first++) {
      let cell = first;
      while (isDeadEnd(passages[cell]) && cell !== start && !isGoal(cell)) {
        const exit = nthSlot(passages[cell], 0);
        grid.close(passages, cell, exit);
        filled++;
        trace?.step(line.fill, cell);
        cell = grid.neighbour(cell, exit);
      }
    }

    // Of a perfect maze only the path is left, but a loop has no dead end to fill it from.
    const rest = bfs.search({ ...search, passages });
    return { ...rest, visited: filled + rest.visited };
  },
};

function isDeadEnd(ways: SlotSet): boolean {
  return slotCount(ways) === 1;
}
