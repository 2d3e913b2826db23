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

const ROCK = 0;
const WALK = 1;
const MAZE = 2;

export const wilson = defineGenerator({
  script,
  options: {},
  declines: walksAtMost(2048 * 2048),

  carve(carving) {
    // By cell of the walk: the slot by which the walk last left it.
    const { grid, passages, random, trace, notes: exits } = carving;
    const states = new Uint8Array(grid.size);
    const walk = new Int32Array(grid.cellCount);
    const root = randomCell(carving);
    states[root] = MAZE;
    trace?.phase(script);
    trace?.step(line.root, root);

    for (let start = 0; start < grid.size; start++) {
      if (states[start] !== ROCK || !grid.has(start)) continue;
      let length = 0;
      walk[length++] = start;
      states[start] = WALK;
      trace?.step(line.start, start);

      for (let cell = start; states[cell] !== MAZE;) {
        const slot = (exits[cell] = random.slot(grid.around(cell)));
        const next = grid.neighbour(cell, slot);
        if (states[next] === ROCK) {
          walk[length++] = next;
          states[next] = WALK;
          trace?.step(line.walk, next, grid.back(cell, slot));
        }
        while (states[next] === WALK && walk[length - 1] !== next) {
          states[walk[--length]] = ROCK;
          trace?.step(line.erase, walk[length]);
        }
        cell = next;
      }

      while (length > 0) {
        const cell = walk[--length];
        states[cell] = MAZE;
        grid.open(passages, cell, exits[cell]);
        trace?.step(line.carve, cell, exits[cell]);
      }
    }
    trace?.step(line.done, root);
  },
});
