import { hasAny } from '../grid/slots.ts';
import { Stack } from '../collections/stack.ts';
import { Mark } from '../trace/board.ts';
import { defineScript, POP, PUSH } from '../trace/script.ts';
import { Compass, compassOptions } from './compass.ts';
import { defineGenerator, randomCell } from './generator.ts';
import { Unvisited } from './unvisited.ts';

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
  options: compassOptions,

  carve(carving, options) {
    const { grid, passages, random, trace } = carving;
    const compass = new Compass(random, options);
    const unvisited = new Unvisited(carving);
    const stack = new Stack();
    trace?.phase(script);

    const start = randomCell(carving);
    unvisited.remove(start);
    stack.push(start);
    trace?.step(line.start, start);

    while (!stack.isEmpty) {
      const cell = stack.top;
      const ways = unvisited.around(cell);
      if (hasAny(ways)) {
        const way = compass.choose(ways);
        const next = grid.open(passages, cell, way);
        unvisited.remove(next);
        stack.push(next);
        trace?.step(line.advance, next, grid.back(cell, way));
      } else {
        stack.pop();
        compass.forget();
        trace?.step(line.backtrack, cell);
      }
    }
  },
});
