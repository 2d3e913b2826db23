const FIRST_ROOM = 256;

/**
 * Cells by priority, lowest first. Of equals the newest leaves first, which sends a search
 * straight across an open room where any other order would flood it. Priorities may be fractions
 * or very large, so an entry's age cannot be folded into its priority, as a stock heap would need.
 */
export class Heap {
  /** How many cells are waiting. */
  size = 0;
  /** The most that ever waited at once. */
  peak = 0;
  /** A binary heap of entries, each three numbers: priority, serial number and cell. */
  private entries = new Float64Array(3 * FIRST_ROOM);
  private end = 0;
  private pushes = 0;
  /** The lowest priority, and the newest cells that have it. Most never need to enter the heap. */
  private level = Infinity;
  private readonly front: number[] = [];
  private readonly waiting: Uint8Array;

  constructor(cells: number) {
    this.waiting = new Uint8Array(cells);
  }

  has(cell: number): boolean {
    return this.waiting[cell] === 1;
  }

  /** Adds a cell, or lowers the priority of one that is waiting. */
  push(cell: number, priority: number): void {
    const { front } = this;
    if (priority < this.level) {
      for (const overtaken of front) this.insert(overtaken, this.level);
      while (front.length > 0) front.pop();
      this.level = priority;
    }
    if (priority === this.level) front.push(cell);
    else this.insert(cell, priority);
    if (!this.waiting[cell]) this.peak = Math.max(this.peak, ++this.size);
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

  private insert(cell: number, priority: number): void {
    if (this.end === this.entries.length) this.grow();
    const { entries } = this;
    let at = this.end;
    this.end += 3;
    while (at > 0) {
      const parent = 3 * (((at - 3) / 6) | 0);
      if (entries[parent] < priority) break;
      move(entries, parent, at);
      at = parent;
    }
    entries[at] = priority;
    entries[at + 1] = this.pushes++;
    entries[at + 2] = cell;
  }

  private takeFirst(): number {
    const { entries, front } = this;
    if (front.length > 0) return front.pop()!;
    this.level = entries[0];
    const cell = entries[2] | 0;
    const last = (this.end -= 3);
    let at = 0;
    for (let child = 3; child < last; child = 2 * at + 3) {
      // Past the end stands the entry that is being placed, so the second child is always there.
      child += 3 * precedes(entries, child + 3, child);
      if (!precedes(entries, child, last)) break;
      move(entries, child, at);
      at = child;
    }
    move(entries, last, at);
    return cell;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.entries.length);
    larger.set(this.entries);
    this.entries = larger;
  }
}

/** 1 or 0, worked out without a branch, since no processor can guess it. */
function precedes(entries: Float64Array, one: number, other: number): number {
  const newer = +(entries[one] === entries[other]) & +(entries[one + 1] > entries[other + 1]);
  return +(entries[one] < entries[other]) | newer;
}

function move(entries: Float64Array, from: number, to: number): void {
  entries[to] = entries[from];
  entries[to + 1] = entries[from + 1];
  entries[to + 2] = entries[from + 2];
}
