import { MOST_SLOTS, nthSlot, slotCount, type SlotSet } from './grid/slots.ts';

/** A multiple of every count of slots, so that a lot below it favours none. */
const LOTS = 60;
/** By `set * LOTS + lot`: the slot that wins. */
const WINNERS = Uint8Array.from({ length: LOTS << MOST_SLOTS }, (_, at) => {
  const set = Math.floor(at / LOTS);
  return nthSlot(set, at % slotCount(set) || 0);
});

/** How many numbers are thrown away after the seed is mixed in. */
const STIRS = 21;

/** A seeded stream of random choices. Each purpose has its own, so one never shifts another. */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0x9e37_79b9 | 0;
  private d = 0x517c_c1b7;

  constructor(seed: string, purpose: string) {
    // Upper case, because it alone makes "straße" and "STRASSE" one seed.
    const text = `${purpose}:${seed.toUpperCase().normalize('NFC')}`;
    for (let at = 0; at < text.length; at++) {
      this.b ^= text.charCodeAt(at);
      this.draw();
    }
    for (let round = 0; round < STIRS; round++) this.draw();
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return (((this.draw() >>> 0) * bound) / 0x1_0000_0000) | 0;
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.few(100) < percent;
  }

  /** One slot of a set that is not empty. */
  slot(set: SlotSet): number {
    return WINNERS[set * LOTS + this.few(LOTS)];
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Item>(items: { length: number; [index: number]: Item }): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }

  /** `below` for a bound of at most 128, which needs no floating point. */
  private few(bound: number): number {
    return Math.imul(this.draw() >>> 8, bound) >> 24;
  }

  /**
   * A round of Neves and Araujo's Tyche-i, with the numbers that the seedrandom package gives. Every
   * released maze depends on them. It returns the last round's, so that no choice waits for this one.
   */
  private draw(): number {
    let { a, b, c, d } = this;
    const drawn = a;
    b = ((b >>> 7) | (b << 25)) ^ c;
    c = (c - d) | 0;
    d = ((d >>> 8) | (d << 24)) ^ a;
    a = (a - b) | 0;
    this.b = b = ((b >>> 12) | (b << 20)) ^ c;
    this.c = c = (c - d) | 0;
    // Tyche-i would rotate here too, but seedrandom takes the low half from `c`.
    this.d = ((c >>> 16) | (d << 16)) ^ a;
    this.a = (a - b) | 0;
    return drawn;
  }
}
