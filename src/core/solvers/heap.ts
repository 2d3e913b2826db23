import FlatQueue from 'flatqueue';

/** More than any search pushes, so that the age of an entry only ever breaks ties. */
const AGES = 1 << 27;

/**
 * Cells by priority, lowest first. Of equals the newest leaves first, which sends a search
 * straight across an open room where any other order would flood it.
 */
export class Heap {
  /** How many cells are waiting. */
  size = 0;
  /** The most that ever waited at once. */
  peak = 0;
  private readonly entries = new FlatQueue<number>();
  private readonly waiting: Uint8Array;
  private pushes = 0;

  constructor(cells: number) {
    this.waiting = new Uint8Array(cells);
  }

  /** Adds a cell, or lowers the priority of one that is waiting. */
  push(cell: number, priority: number): void {
    this.entries.push(cell, priority * AGES - this.pushes++);
    if (!this.waiting[cell]) this.peak = Math.max(this.peak, ++this.size);
    this.waiting[cell] = 1;
  }

  pop(): number {
    let cell = this.entries.pop()!;
    // A cell whose priority was lowered has left its older entry behind.
    while (!this.waiting[cell]) cell = this.entries.pop()!;
    this.waiting[cell] = 0;
    this.size--;
    return cell;
  }
}
