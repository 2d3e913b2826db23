import tychei from 'seedrandom/lib/tychei.js';
import { nthSlot, slotCount, type SlotSet } from './grid/slots.ts';

/** A seeded stream of random choices. Each purpose has its own, so one never shifts another. */
export class Random {
  private readonly int32: () => number;

  constructor(seed: string, purpose: string) {
    // Upper case, because it alone makes "straße" and "STRASSE" one seed.
    this.int32 = tychei(`${purpose}:${seed.toUpperCase().normalize('NFC')}`).int32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return (((this.int32() >>> 0) * bound) / 0x1_0000_0000) | 0;
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** One slot of a set that is not empty. */
  slot(set: SlotSet): number {
    const count = slotCount(set);
    return nthSlot(set, count === 1 ? 0 : this.below(count));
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
}
