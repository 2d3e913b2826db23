import { hasAny, withoutSlots } from '../grid/slots.ts';
import { defineScript, REEL, THREAD } from '../trace/script.ts';
import { outcome, type Solver } from './solver.ts';
import { emptyTree } from './workspace.ts';

const { script, line } = defineScript(
  { id: 'tremaux' },
  {
    start: THREAD,
    loop: {},
    look: {},
    bounce: {},
    advance: THREAD,
    backtrack: REEL,
    found: {},
  },
);

export const tremaux: Solver = {
  script,
  mindsCosts: false,

  search(search) {
    const { grid, passages, start, isGoal, random, trace } = search;
    // The ways back from the walker are those chalked only once.
    const visited = emptyTree(search);
    // By cell: the ways that have any chalk.
    const chalked = visited.notes;
    trace?.phase(script);

    let cell = start;
    visited.add(start);
    trace?.step(line.start, start);

    while (!isGoal(cell)) {
      const clean = withoutSlots(passages[cell], chalked[cell]);
      if (hasAny(clean)) {
        const way = random.slot(clean);
        const next = grid.open(chalked, cell, way);
        if (visited.has(next)) {
          trace?.step(line.bounce, cell, way);
        } else {
          cell = visited.reach(cell, way);
          trace?.step(line.advance, cell, visited.wayBack(cell));
        }
      } else {
        trace?.step(line.backtrack, cell);
        if (cell === start) return outcome(null, visited);
        cell = visited.parent(cell);
      }
    }

    trace?.step(line.found, cell);
    return outcome(visited.pathTo(cell), visited);
  },
};
