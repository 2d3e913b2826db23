import { firstLink, follow, linkBack, openLinks } from '../grid/diagonals.ts';
import type { Grid } from '../grid/grid.ts';
import { NO_SLOT, type SlotSet } from '../grid/slots.ts';
import type { Search } from './solver.ts';

/** Added to a slot to store it, so that even `NO_SLOT` differs from 0. */
const REACHED = 1 - NO_SLOT;

/** The cells that a search has reached, each linked to the one it was reached from. */
export class SearchTree {
  /** How many different cells have been reached. */
  size = 0;
  private readonly grid: Grid;
  /** By cell: 0, or `REACHED` + the link that leads to its parent. */
  private readonly links: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.links = new Uint8Array(grid.size);
  }

  clear(): void {
    this.links.fill(0);
    this.size = 0;
  }

  has(cell: number): boolean {
    return this.links[cell] !== 0;
  }

  /** Adds a cell, or gives it another parent. Without a link it is a root. */
  add(cell: number, link = NO_SLOT): void {
    if (!this.has(cell)) this.size++;
    this.links[cell] = REACHED + link;
  }

  /** Makes the neighbour along a link a child of the cell, and returns it. */
  grow(cell: number, link: number): number {
    const next = follow(this.grid, cell, link);
    this.add(next, linkBack(this.grid, cell, link));
    return next;
  }

  /** The slots of a cell whose neighbours have not been reached. */
  unreached(cell: number): SlotSet {
    return this.grid.unflagged(cell, this.links);
  }

  /** The open links of a cell that lead to cells which have not been reached. */
  freshLinks({ passages, diagonal }: Search, cell: number): number {
    if (!diagonal) return passages[cell] & this.unreached(cell);
    let fresh = 0;
    for (let links = openLinks(this.grid, passages, cell); links !== 0; links &= links - 1) {
      const link = firstLink(links);
      if (!this.has(follow(this.grid, cell, link))) fresh |= 1 << link;
    }
    return fresh;
  }

  /** The link that leads to a cell's parent, or `NO_SLOT` at a root. */
  link(cell: number): number {
    return this.links[cell] - REACHED;
  }

  parent(cell: number): number {
    return follow(this.grid, cell, this.link(cell));
  }

  /** The cells from a root to this one. */
  pathTo(cell: number): number[] {
    const path = [cell];
    while (this.link(cell) !== NO_SLOT) path.push((cell = this.parent(cell)));
    return path.reverse();
  }
}
