import { firstOf, hasSlot, NO_SLOT, type SlotSet } from '../grid/slots.ts';
import { choice, percent, type Values } from '../options.ts';
import type { Random } from '../random.ts';

export const compassOptions = {
  straightness: percent(),
  shuffle: choice(['on', 'off']),
};

/** Chooses the way that a corridor takes: by default any, at random. */
export class Compass {
  private readonly random: Random;
  private readonly straightness: number;
  private readonly shuffled: boolean;
  private readonly isBiased: boolean;
  private heading = NO_SLOT;

  constructor(random: Random, { straightness, shuffle }: Values<typeof compassOptions>) {
    this.random = random;
    this.straightness = straightness;
    this.shuffled = shuffle === 'on';
    this.isBiased = straightness > 0 || !this.shuffled;
  }

  choose(ways: SlotSet): number {
    return this.isBiased ? this.steer(ways) : this.random.slot(ways);
  }

  /** The corridor has ended, so no way is straight on. */
  forget(): void {
    this.heading = NO_SLOT;
  }

  private steer(ways: SlotSet): number {
    const { random, straightness, heading } = this;
    if (straightness > 0 && hasSlot(ways, heading) && random.chance(straightness)) return heading;
    return (this.heading = this.shuffled ? random.slot(ways) : firstOf(ways));
  }
}
