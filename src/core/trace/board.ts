import { follow } from '../grid/diagonals.ts';
import type { Grid } from '../grid/grid.ts';
import { NO_CELL } from '../grid/layout.ts';
import { NO_SLOT } from '../grid/slots.ts';

/** What a player or an algorithm has made of a cell. */
export const Mark = {
  None: 0,
  Visited: 1,
  Frontier: 2,
  /** Reached by a second search, or the other side of a split. */
  OtherVisited: 3,
  OtherFrontier: 4,
  /** Ruled out. */
  Filled: 5,
  /** Once on the thread, which has reeled back since. */
  Abandoned: 6,
  Thread: 7,
} as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

// A cell's state is one byte: its mark, 1 + the link it was reached by, and whether it is listed.
export const MARK_BITS = 0b0000_0111;
export const LINK_BITS = 0b0111_1000;
export const LINK_SHIFT = 3;
export const LISTED_BIT = 0b1000_0000;

const REMEMBERED_CHANGES = 1 << 16;

/**
 * A maze with marks on it. A player's run and an algorithm's replay both show as a board, so one
 * view draws either. It changes in place and remembers where, so that views repaint only that.
 */
export class Board {
  readonly grid: Grid;
  readonly passages: Uint8Array;
  /** By cell: its state byte. */
  readonly cells: Uint8Array;
  /** The cell in hand: where the player stands, or where the algorithm works. */
  head = NO_CELL;
  /** Grows with every change. */
  revision = 0;
  private readonly changes = new Int32Array(REMEMBERED_CHANGES);

  constructor(grid: Grid, passages: Uint8Array) {
    this.grid = grid;
    this.passages = passages;
    this.cells = new Uint8Array(grid.size);
  }

  mark(cell: number): Mark {
    return (this.cells[cell] & MARK_BITS) as Mark;
  }

  /** The slot or diagonal that leads to the cell that this one was reached from, or `NO_SLOT`. */
  link(cell: number): number {
    return ((this.cells[cell] & LINK_BITS) >> LINK_SHIFT) - 1;
  }

  /** The cell that this one was reached from, or `NO_CELL`. */
  parent(cell: number): number {
    const slot = this.link(cell);
    return slot === NO_SLOT ? NO_CELL : follow(this.grid, cell, slot);
  }

  /** Whether the cell is in the algorithm's stack, queue or heap. */
  isListed(cell: number): boolean {
    return (this.cells[cell] & LISTED_BIT) !== 0;
  }

  /** The thread up to the head, oldest cell first; of a long one, the last `most` cells. */
  thread(most = this.grid.cellCount): number[] {
    const cells: number[] = [];
    for (let cell = this.head; cell !== NO_CELL && cells.length < most; cell = this.parent(cell)) {
      if (this.mark(cell) !== Mark.Thread) break;
      cells.push(cell);
    }
    return cells.reverse();
  }

  setMark(cell: number, mark: Mark, link = this.link(cell)): void {
    this.setState(cell, mark | ((link + 1) << LINK_SHIFT));
  }

  setState(cell: number, state: number): void {
    this.cells[cell] = state;
    this.touch(cell);
  }

  /** Notes that a cell, or a wall of it, looks different now. */
  touch(cell: number): void {
    this.changes[this.revision++ & (REMEMBERED_CHANGES - 1)] = cell;
  }

  touchAll(): void {
    this.revision += REMEMBERED_CHANGES + 1;
  }

  /** Visits the cells changed since a revision. False where there are too many to say. */
  changedSince(revision: number, visit: (cell: number) => void): boolean {
    if (this.revision - revision > REMEMBERED_CHANGES) return false;
    for (let at = revision; at < this.revision; at++) {
      visit(this.changes[at & (REMEMBERED_CHANGES - 1)]);
    }
    return true;
  }
}
