import { NO_CELL } from '../grid/layout.ts';
import { hasAny } from '../grid/slots.ts';
import { Stack } from '../collections/stack.ts';
import { defineScript } from '../trace/script.ts';
import { defineGenerator, isVisited, waysToUnvisited, type Carving } from './generator.ts';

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

  carve(carving) {
    const { grid, passages, random, trace } = carving;
    const hunt = new Hunt(carving);
    trace?.phase(script);

    let cell = hunt.firstCell;
    trace?.step(line.start, cell);

    do {
      let ways = waysToUnvisited(carving, cell);
      while (hasAny(ways)) {
        const way = random.slot(ways);
        const next = grid.open(passages, cell, way);
        hunt.add(next);
        trace?.step(line.kill, next, grid.back(cell, way));
        cell = next;
        ways = waysToUnvisited(carving, cell);
      }

      cell = hunt.after(cell);
      if (cell !== NO_CELL) trace?.step(line.hunt, cell);
    } while (cell !== NO_CELL);
  },
});

/** Goes through the carved cells in reading order. It never starts over, which keeps it linear. */
class Hunt {
  readonly firstCell: number;
  private readonly carving: Carving;
  private scan = 0;
  /** An outline can let a walk carve cells that the scan has passed. They are looked at first. */
  private readonly passed = new Stack();

  constructor(carving: Carving) {
    this.carving = carving;
    while (!carving.grid.has(this.scan)) this.scan++;
    this.firstCell = this.scan;
  }

  /** Takes note of a cell that has just been carved. */
  add(cell: number): void {
    if (cell < this.scan) this.passed.push(cell);
  }

  /** The next cell to try once a walk is stuck at this one, or `NO_CELL`. */
  after(stuck: number): number {
    const { carving, passed } = this;
    const { size } = carving.grid;
    let { scan } = this;
    if (!passed.isEmpty && passed.top === stuck) passed.pop();
    while (scan < size && (scan === stuck || !isVisited(carving, scan))) scan++;
    this.scan = scan;
    if (!passed.isEmpty) return passed.top;
    return scan < size ? scan : NO_CELL;
  }
}
