import type { Grid } from '../grid/grid.ts';
import { NO_SLOT, type SlotSet } from '../grid/slots.ts';

/** Added to a slot to store it, so that even `NO_SLOT` differs from 0. */
const REACHED = 1 - NO_SLOT;

/** The cells that a search has reached, each linked to the one it was reached from. */
export class SearchTree {
  /** How many different cells have been reached. */
  size = 0;
  private readonly grid: Grid;
  /** By cell: 0, or `REACHED` + the slot that leads to its parent. */
  private readonly links: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.links = new Uint8Array(grid.size);
  }

  has(cell: number): boolean {
    return this.links[cell] !== 0;
  }

  /** Adds a cell, or gives it another parent. Without a link it is a root. */
  add(cell: number, link = NO_SLOT): void {
    if (!this.has(cell)) this.size++;
    this.links[cell] = REACHED + link;
  }

  /** Makes the neighbour in a slot a child of the cell, and returns it. */
  grow(cell: number, slot: number): number {
    const next = this.grid.neighbour(cell, slot);
    this.add(next, this.grid.back(cell, slot));
    return next;
  }

  /** The slots of a cell whose neighbours have not been reached. */
  unreached(cell: number): SlotSet {
    return this.grid.unflagged(cell, this.links);
  }

  /** The slot that leads to a cell's parent, or `NO_SLOT` at a root. */
  link(cell: number): number {
    return this.links[cell] - REACHED;
  }

  parent(cell: number): number {
    return this.grid.neighbour(cell, this.link(cell));
  }

  /** The cells from a root to this one. */
  pathTo(cell: number): number[] {
    const path = [cell];
    while (this.link(cell) !== NO_SLOT) path.push((cell = this.parent(cell)));
    return path.reverse();
  }
}
