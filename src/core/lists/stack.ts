const FIRST_ROOM = 128;

/** Whole numbers, such as cells. The newest leaves first. */
export class Stack {
  size = 0;
  /** The most that it ever held at once. */
  peak = 0;
  private items = new Int32Array(FIRST_ROOM);

  get isEmpty(): boolean {
    return this.size === 0;
  }

  get top(): number {
    return this.items[this.size - 1];
  }

  push(item: number): void {
    this.items[this.size++] = item;
    if (this.size > this.peak && ++this.peak === this.items.length) this.grow();
  }

  pop(): number {
    return this.items[--this.size];
  }

  /** From bottom to top. */
  toArray(): number[] {
    return Array.from(this.items.subarray(0, this.size));
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.items.length);
    larger.set(this.items);
    this.items = larger;
  }
}
