import { Stack } from '../collections/stack.ts';
import { Mark } from '../trace/board.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import { defineGenerator, randomCell, walksAtMost } from './generator.ts';

const UNWIND = { ...POP, mark: Mark.None } as const;

const { script, line } = defineScript(
  { id: 'wilson', order: 'newest' },
  {
    root: { mark: Mark.Visited },
    start: PUSH,
    walk: PUSH,
    erase: UNWIND,
    carve: { ...UNWIND, wall: 'open' },
    done: { mark: Mark.None },
  },
);

const UNVISITED = 0;
const ON_WALK = 1;
const IN_MAZE = 2;

export const wilson = defineGenerator({
  script,
  options: {},
  walks: true,
  declines: walksAtMost(2048 * 2048),

  carve(carving) {
    const { grid, passages, random, trace } = carving;
    const state = new Uint8Array(grid.size);
    // By cell: the way by which the walk last left it.
    const exit = new Uint8Array(grid.size);
    const walk = new Stack();
    trace?.phase(script);

    const root = randomCell(carving);
    state[root] = IN_MAZE;
    trace?.step(line.root, root);

    for (let start = 0; start < grid.size; start++) {
      if (state[start] === IN_MAZE || !grid.has(start)) continue;
      walk.push(start);
      state[start] = ON_WALK;
      trace?.step(line.start, start);

      let cell = start;
      while (state[cell] !== IN_MAZE) {
        const way = random.slot(grid.around(cell));
        const next = grid.neighbour(cell, way);
        exit[cell] = way;
        if (state[next] === UNVISITED) {
          walk.push(next);
          state[next] = ON_WALK;
          trace?.step(line.walk, next, grid.back(cell, way));
        } else if (state[next] === ON_WALK) {
          while (walk.top !== next) {
            const erased = walk.pop();
            state[erased] = UNVISITED;
            trace?.step(line.erase, erased);
          }
        }
        cell = next;
      }

      while (!walk.isEmpty) {
        cell = walk.pop();
        state[cell] = IN_MAZE;
        grid.open(passages, cell, exit[cell]);
        trace?.step(line.carve, cell, exit[cell]);
      }
    }
    trace?.step(line.done, root);
  },
});
