import { follow, linkBack } from '../grid/diagonals.ts';
import { NO_SLOT } from '../grid/slots.ts';
import { CellSet } from './cell-set.ts';

/** A cell's flag is this plus the link to its parent, so that even `NO_SLOT` differs from 0. */
const REACHED = 1 - NO_SLOT;

/** The cells that a search has reached, each linked to the one it was reached from. */
export class SearchTree extends CellSet {
  /** Adds a cell without a parent: a root. */
  override add(cell: number): void {
    this.insert(cell, REACHED + NO_SLOT);
  }

  /** Adds the new neighbour along a link as a child of the cell, and returns it. */
  reach(cell: number, link: number): number {
    const next = follow(this.grid, cell, link);
    this.insert(next, REACHED + linkBack(this.grid, cell, link));
    return next;
  }

  /** Adds a cell with the link that leads to its parent, or gives it another parent. */
  attach(cell: number, wayBack: number): void {
    if (this.has(cell)) this.flags[cell] = REACHED + wayBack;
    else this.insert(cell, REACHED + wayBack);
  }

  /** The link that leads to a cell's parent, or `NO_SLOT` at a root. */
  wayBack(cell: number): number {
    return this.flags[cell] - REACHED;
  }

  parent(cell: number): number {
    return follow(this.grid, cell, this.wayBack(cell));
  }

  /** The cells from a root to this one. */
  pathTo(cell: number): number[] {
    const path = [cell];
    while (this.wayBack(cell) !== NO_SLOT) path.push((cell = this.parent(cell)));
    return path.reverse();
  }
}
