import type { Grid } from '../grid/grid.ts';
import type { SlotSet } from '../grid/slots.ts';
import { waysToUnvisited, type Carving } from './generator.ts';

/** The cells still to carve. Each cell keeps its ways to them, so a second look costs one read. */
export class Unvisited {
  private readonly grid: Grid;
  private readonly ways: Uint8Array;

  constructor(carving: Carving) {
    const { grid, notes, chamber } = carving;
    this.grid = grid;
    // Chambers are many, so they share one array, which each leaves as empty as it found it.
    this.ways = notes ? new Uint8Array(notes.buffer) : grid.openField();
    for (const cell of chamber ?? []) this.ways[cell] = waysToUnvisited(carving, cell);
  }

  /** The slots of a cell that lead to one of them. */
  around(cell: number): SlotSet {
    return this.ways[cell];
  }

  remove(cell: number): void {
    this.grid.withdraw(this.ways, cell);
  }
}
