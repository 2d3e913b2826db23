import { NO_SLOT, slotsOf } from '../grid/slots.ts';
import { Stack } from '../collections/stack.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import { outcome, type Search, type Solver } from './solver.ts';

const { script, line } = defineScript(
  { id: 'iddfs', order: 'newest' },
  {
    rounds: {},
    deepen: { valued: true },
    start: PUSH,
    loop: {},
    found: {},
    limit: POP,
    advance: PUSH,
    backtrack: POP,
    exhausted: {},
  },
);

export const iddfs: Solver = {
  script,
  shortest: true,
  // A single corridor of n cells takes n² steps.
  mostCells: 6400,
  mindsCosts: false,

  search(search) {
    const { grid, start, isGoal, trace } = search;
    const visited = new Depths(search);
    const stack = new Stack();
    trace?.phase(script);

    for (let limit = 0; ; limit++) {
      const known = visited.size;
      visited.beginRound();
      trace?.step(line.deepen, start, NO_SLOT, limit);

      visited.add(start, 0);
      stack.push(start);
      trace?.step(line.start, start);

      while (!stack.isEmpty) {
        const cell = stack.top;
        const depth = stack.size - 1;
        if (isGoal(cell)) {
          trace?.step(line.found, cell);
          return outcome(stack.toArray(), visited, stack);
        }

        const way = visited.firstWayOn(cell);
        if (depth === limit) {
          stack.pop();
          trace?.step(line.limit, cell);
        } else if (way !== NO_SLOT) {
          const next = grid.neighbour(cell, way);
          visited.add(next, depth + 1);
          stack.push(next);
          trace?.step(line.advance, next, grid.back(cell, way));
        } else {
          stack.pop();
          trace?.step(line.backtrack, cell);
        }
      }

      if (visited.size === known) {
        trace?.step(line.exhausted, start);
        return outcome(null, visited, stack);
      }
    }
  },
};

const NEVER = 0;

/** The depth at which each cell was first found. Entering it at no other keeps a round linear. */
class Depths {
  /** How many different cells all rounds have reached. */
  size = 0;
  private readonly search: Search;
  private readonly depths: Int32Array;
  /** By cell: the last round that entered it, or `NEVER`. */
  private readonly rounds: Int32Array;
  private round = NEVER;

  constructor(search: Search) {
    this.search = search;
    this.depths = new Int32Array(search.grid.size);
    this.rounds = new Int32Array(search.grid.size);
  }

  beginRound(): void {
    this.round++;
  }

  add(cell: number, depth: number): void {
    if (this.rounds[cell] === NEVER) this.size++;
    this.depths[cell] = depth;
    this.rounds[cell] = this.round;
  }

  /** The first slot to a cell that is new in this round and has no shorter way, or `NO_SLOT`. */
  firstWayOn(cell: number): number {
    const { search, depths, rounds, round } = this;
    for (const way of slotsOf(search.passages[cell])) {
      const next = search.grid.neighbour(cell, way);
      if (rounds[next] === NEVER) return way;
      if (rounds[next] !== round && depths[next] === depths[cell] + 1) return way;
    }
    return NO_SLOT;
  }
}
