import { say } from '../../messages/phrase.ts';
import { hasAny, hasSlot, MOST_SLOTS, type SlotSet } from '../grid/slots.ts';
import { defineScript, REEL, THREAD } from '../trace/script.ts';
import type { SearchTree } from './search-tree.ts';
import { outcome, type Outcome, type Search, type Solver } from './solver.ts';
import { emptyTree } from './workspace.ts';

const { script, line } = defineScript(
  { id: 'wallFollower' },
  {
    start: THREAD,
    loop: {},
    circled: {},
    advance: THREAD,
    backtrack: REEL,
    found: {},
  },
);

export const wallFollower: Solver = {
  script,
  mindsCosts: false,

  search(search) {
    const { grid, passages, start, isGoal, trace } = search;
    const visited = emptyTree(search);
    const onThread = visited.notes;
    trace?.phase(script);

    const firstExit = leftmost(passages[start], wallAtStart(search));
    let cell = start;
    let exit = firstExit;
    let stuck = !hasAny(passages[start]);
    visited.add(start);
    onThread[start] = 1;
    trace?.step(line.start, start);

    while (!isGoal(cell)) {
      if (stuck) {
        trace?.step(line.circled, cell);
        return withoutPath(visited);
      }

      const next = grid.neighbour(cell, exit);
      const entry = grid.back(cell, exit);
      if (!onThread[next]) {
        visited.attach(next, entry);
        onThread[next] = 1;
        cell = next;
        trace?.step(line.advance, cell, entry);
      } else {
        while (cell !== next) {
          onThread[cell] = 0;
          trace?.step(line.backtrack, cell);
          cell = visited.parent(cell);
        }
      }
      exit = leftmost(passages[cell], entry);
      stuck = cell === start && exit === firstExit;
    }

    trace?.step(line.found, cell);
    return outcome(visited.pathTo(cell), visited);
  },
};

/** If an open way was left untried, the goal may stand on an island. If not, there is no path. */
function withoutPath(visited: SearchTree): Outcome {
  const none = outcome(null, visited);
  return visited.isSealed ? none : { ...none, gaveUp: say.search.island() };
}

/** The first exit clockwise from the side at your back. In a dead end, that side itself. */
function leftmost(exits: SlotSet, behind: number): number {
  let slot = (behind + 1) % MOST_SLOTS;
  while (slot !== behind && !hasSlot(exits, slot)) slot = (slot + 1) % MOST_SLOTS;
  return slot;
}

/** The outer wall if the start touches it, since goals often lie along it; else any wall. */
function wallAtStart({ grid, passages, start }: Search): number {
  const sides = Array.from({ length: grid.layout.sides(start) }, (_, slot) => slot);
  const missingFrom = (set: SlotSet): number | undefined =>
    sides.find((slot) => !hasSlot(set, slot));
  return missingFrom(grid.around(start)) ?? missingFrom(passages[start]) ?? 0;
}
