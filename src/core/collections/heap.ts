import { BinaryHeap } from './binary-heap.ts';

/** One for each bit of a whole number. */
const BUCKETS = 32;

/**
 * Cells by priority, lowest first. Of equals the newest leaves first, which sends a search
 * straight across an open room where any other order would flood it.
 *
 * Most priorities are whole numbers just above the lowest. Each of those has a bucket in a ring, as
 * in Dial's algorithm, and needs no sorting. Only the rest enter a real heap, where they are always
 * older than their equals in the ring.
 */
export class Heap {
  /** How many cells are waiting. */
  size = 0;
  /** The most that ever waited at once. */
  peak = 0;
  private readonly waiting: Uint8Array;
  private readonly ring = Array.from({ length: BUCKETS }, (): number[] => []);
  /** A bit for each bucket that holds a cell. */
  private filled = 0;
  /** The ring serves the priorities from this one on. No cell has a lower one. */
  private base = 0;
  private readonly rest = new BinaryHeap();

  constructor(cells: number) {
    this.waiting = new Uint8Array(cells);
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  clear(): void {
    for (const cells of this.ring) while (cells.length > 0) this.waiting[cells.pop()!] = 0;
    this.rest.drain((cell) => (this.waiting[cell] = 0));
    this.size = this.peak = this.filled = this.base = 0;
  }

  /** Adds a cell, or lowers the priority of one that is waiting. */
  push(cell: number, priority: number): void {
    if (priority < this.base) this.turnBack(Math.floor(priority));
    if (priority < this.base + BUCKETS && Number.isInteger(priority)) {
      const bucket = priority & (BUCKETS - 1);
      this.ring[bucket].push(cell);
      this.filled |= 1 << bucket;
    } else this.rest.push(cell, priority);
    if (!this.waiting[cell] && ++this.size > this.peak) this.peak = this.size;
    this.waiting[cell] = 1;
  }

  pop(): number {
    let cell = this.takeFirst();
    // A cell whose priority was lowered has left its older entry behind.
    while (!this.waiting[cell]) cell = this.takeFirst();
    this.waiting[cell] = 0;
    this.size--;
    return cell;
  }

  private takeFirst(): number {
    const { rest } = this;
    if (this.filled !== 0) {
      const priority = this.lowestInRing();
      if (priority <= rest.lowest) {
        const bucket = priority & (BUCKETS - 1);
        const cells = this.ring[bucket];
        if (cells.length === 1) this.filled ^= 1 << bucket;
        this.base = priority;
        return cells.pop()!;
      }
    }
    this.base = Math.floor(rest.lowest);
    return rest.pop();
  }

  private lowestInRing(): number {
    const { filled, base } = this;
    // Shifts count modulo 32, so this rotates the bit of `base` to the lowest place.
    const turned = (filled >>> base) | (filled << -base);
    return base + 31 - Math.clz32(turned & -turned);
  }

  /** Empties the ring, so that it can serve lower priorities. */
  private turnBack(base: number): void {
    while (this.filled !== 0) {
      const priority = this.lowestInRing();
      const bucket = priority & (BUCKETS - 1);
      const cells = this.ring[bucket];
      for (const cell of cells) this.rest.push(cell, priority);
      while (cells.length > 0) cells.pop();
      this.filled ^= 1 << bucket;
    }
    this.base = base;
  }
}
