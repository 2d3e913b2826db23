/** A repeat comes only where it is the one way to pair things that have not met yet. */
const COST_OF_A_REPEAT = 2.5;

/** Deals out the places of a list so that all come early, neighbours differ, and each meets every company. */
export class Dealer {
  private readonly uses: number[] = [];
  private readonly usesIn = new Map<string, number[]>();
  private last?: number;

  /** A list of one leaves no choice, and takes nobody's turn. */
  next(length: number, company: string): number {
    if (length === 1) return 0;
    const here = this.usesIn.get(company) ?? [];
    const costs = Array.from(
      { length },
      (_, at) => (this.uses[at] ?? 0) + (here[at] ?? 0) + (at === this.last ? COST_OF_A_REPEAT : 0),
    );
    const place = costs.indexOf(Math.min(...costs));
    for (const uses of [this.uses, here]) uses[place] = (uses[place] ?? 0) + 1;
    this.usesIn.set(company, here);
    this.last = place;
    return place;
  }
}
