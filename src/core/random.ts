import tychei from 'seedrandom/lib/tychei.js';
import { MOST_SLOTS, nthSlot, slotCount, type SlotSet } from './grid/slots.ts';

/** A multiple of every count of slots, so that a lot below it favours none. */
const LOTS = 60;
/** By `set * LOTS + lot`: the slot that wins. */
const WINNERS = Uint8Array.from({ length: LOTS << MOST_SLOTS }, (_, at) => {
  const set = Math.floor(at / LOTS);
  return nthSlot(set, at % slotCount(set) || 0);
});

/** A seeded stream of random choices. Each purpose has its own, so one never shifts another. */
export class Random {
  private readonly int32: () => number;
  private upcoming: number;

  constructor(seed: string, purpose: string) {
    // Upper case, because it alone makes "straße" and "STRASSE" one seed.
    this.int32 = tychei(`${purpose}:${seed.toUpperCase().normalize('NFC')}`).int32;
    this.upcoming = this.int32();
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
    return ((this.draw() >>> 8) * bound) >> 24;
  }

  /** Keeps one number ahead, so that a choice never waits for its number to be made. */
  private draw(): number {
    const drawn = this.upcoming;
    this.upcoming = this.int32();
    return drawn;
  }
}
