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

  clear(): void {
    this.size = this.peak = 0;
  }

  push(item: number): void {
    const { items, size } = this;
    items[size] = item;
    this.size = size + 1;
    if (size === this.peak && ++this.peak === items.length) this.grow();
  }

  pop(): number {
    return this.items[--this.size];
  }

  /** From bottom to top. */
  toArray(): number[] {
    const array = new Array<number>(this.size);
    for (let index = 0; index < array.length; index++) array[index] = this.items[index];
    return array;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.items.length);
    larger.set(this.items);
    this.items = larger;
  }
}
