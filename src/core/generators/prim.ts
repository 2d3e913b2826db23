import { hasAny, slotsOf, withSlot } from '../grid/slots.ts';
import type { Random } from '../random.ts';
import { Mark } from '../trace/board.ts';
import { defineScript } from '../trace/script.ts';
import {
  cellCountOf,
  defineGenerator,
  notesOf,
  randomCell,
  waysToUnvisited,
  type Carving,
} from './generator.ts';

const { script, line } = defineScript(
  { id: 'prim', order: 'newest' },
  {
    start: {},
    loop: {},
    grow: { mark: Mark.Frontier, list: 'add' },
    join: { mark: Mark.None, list: 'remove', wall: 'open' },
    until: {},
  },
);

export const prim = defineGenerator({
  script,
  options: {},

  carve(carving) {
    const { grid, passages, random, trace } = carving;
    const frontier = new Frontier(carving);
    trace?.phase(script);

    let cell = randomCell(carving);
    trace?.step(line.start, cell);

    while (true) {
      for (const way of slotsOf(waysToUnvisited(carving, cell))) {
        const next = grid.neighbour(cell, way);
        if (!frontier.has(next)) {
          frontier.add(next);
          trace?.step(line.grow, next);
        }
        frontier.addWayIn(next, grid.back(cell, way));
      }
      if (frontier.isEmpty) break;

      cell = frontier.takeAny(random);
      const way = random.slot(frontier.waysIn[cell]);
      grid.open(passages, cell, way);
      trace?.step(line.join, cell, way);
    }
  },
});

/** The cells that touch the maze but are not yet part of it. */
class Frontier {
  /** By cell: the slots that lead from it into the maze. */
  readonly waysIn: Int32Array;
  private readonly cells: Int32Array;
  private size = 0;

  constructor(carving: Carving) {
    this.waysIn = notesOf(carving);
    this.cells = new Int32Array(cellCountOf(carving));
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Whether a cell outside the maze is among them. */
  has(cell: number): boolean {
    return hasAny(this.waysIn[cell]);
  }

  add(cell: number): void {
    this.cells[this.size++] = cell;
  }

  addWayIn(cell: number, way: number): void {
    this.waysIn[cell] = withSlot(this.waysIn[cell], way);
  }

  takeAny(random: Random): number {
    const { cells } = this;
    const place = random.below(this.size);
    const cell = cells[place];
    cells[place] = cells[--this.size];
    return cell;
  }
}
