/** A power of two, so that a mask wraps a place round the ring. */
const FIRST_ROOM = 128;

/** Whole numbers, such as cells. The oldest leaves first. */
export class Queue {
  /** The most that it ever held at once. */
  peak = 0;
  /** Places are used again, which keeps a long search within the processor's cache. */
  private ring = new Int32Array(FIRST_ROOM);
  private mask = FIRST_ROOM - 1;
  /** How many items have left, and how many have come. */
  private front = 0;
  private back = 0;

  get isEmpty(): boolean {
    return this.front === this.back;
  }

  clear(): void {
    this.front = this.back = this.peak = 0;
  }

  enqueue(item: number): void {
    const { back, mask } = this;
    this.ring[back & mask] = item;
    this.back = back + 1;
    if (back - this.front === this.peak && ++this.peak > mask) this.grow();
  }

  dequeue(): number {
    return this.ring[this.front++ & this.mask];
  }

  /** With the ring written out twice, each item is where the longer mask looks for it. */
  private grow(): void {
    const { ring } = this;
    this.ring = new Int32Array(2 * ring.length);
    this.ring.set(ring);
    this.ring.set(ring, ring.length);
    this.mask = this.ring.length - 1;
  }
}
