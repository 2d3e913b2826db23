import { say } from '../../messages/phrase.ts';
import { hasSlot, MOST_SLOTS, type SlotSet } from '../grid/slots.ts';
import { defineScript, REEL, THREAD } from '../trace/script.ts';
import { SearchTree } from './search-tree.ts';
import type { Search, Solver } from './solver.ts';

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

const ISLAND = say.search.island();

export const wallFollower: Solver = {
  script,
  mindsCosts: false,

  search(search) {
    const { grid, passages, start, isGoal, trace } = search;
    const tree = new SearchTree(grid);
    const threaded = new Uint8Array(grid.size);
    const firstExit = leftmost(passages[start], wallAtStart(search));
    let cell = start;
    let exit = firstExit;
    trace?.phase(script);
    tree.add(start);
    threaded[start] = 1;
    trace?.step(line.start, start);

    for (let moved = false; !isGoal(cell); moved = true) {
      if (passages[cell] === 0 || (moved && cell === start && exit === firstExit)) {
        trace?.step(line.circled, cell);
        const result = { path: null, visited: tree.size, peak: 0 };
        const leftOut = (exits: SlotSet, at: number): boolean =>
          tree.has(at) && (exits & tree.unreached(at)) !== 0;
        return passages.some(leftOut) ? { ...result, gaveUp: ISLAND } : result;
      }
      const next = grid.neighbour(cell, exit);
      const entry = grid.back(cell, exit);
      if (!threaded[next]) {
        cell = tree.grow(cell, exit);
        threaded[cell] = 1;
        trace?.step(line.advance, cell, entry);
      }
      for (; cell !== next; cell = tree.parent(cell)) {
        threaded[cell] = 0;
        trace?.step(line.backtrack, cell);
      }
      exit = leftmost(passages[cell], entry);
    }
    trace?.step(line.found, cell);
    return { path: tree.pathTo(cell), visited: tree.size, peak: 0 };
  },
};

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
