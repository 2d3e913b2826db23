const FIRST_ROOM = 256;

/**
 * Cells by priority: lowest first, and of equals the newest. Priorities may be fractions or very
 * large, so an entry's age cannot be folded into its priority, as a stock heap would need.
 */
export class BinaryHeap {
  /** Each entry is three numbers: priority, serial number and cell. */
  private entries = new Float64Array(3 * FIRST_ROOM);
  private end = 0;
  private pushes = 0;

  /** The priority of the first cell. */
  get lowest(): number {
    return this.end > 0 ? this.entries[0] : Infinity;
  }

  push(cell: number, priority: number): void {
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

  pop(): number {
    const { entries } = this;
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

  /** Takes every cell out, in no order. */
  drain(visit: (cell: number) => void): void {
    for (; this.end > 0; this.end -= 3) visit(this.entries[this.end - 1]);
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
