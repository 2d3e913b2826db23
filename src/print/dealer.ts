/** A repeat comes only where it is the one way to pair things that have not met yet. */
const COST_OF_A_REPEAT = 2.5;

/** Deals out the places of a list so that all come early, neighbours differ, and each meets every company. */
export class Dealer {
  private readonly uses: number[] = [];
  private readonly usesIn = new Map<string, number[]>();
  private last?: number;

  /** A list of one leaves no choice, and takes nobody's turn. */
  next(length: number, ...companies: string[]): number {
    if (length === 1) return 0;
    for (const company of companies) this.usesIn.set(company, this.usesIn.get(company) ?? []);
    const tallies = [this.uses, ...companies.map((company) => this.usesIn.get(company)!)];
    const costs = Array.from({ length }, (_, at) =>
      tallies.reduce((sum, uses) => sum + (uses[at] ?? 0), at === this.last ? COST_OF_A_REPEAT : 0),
    );
    const place = costs.indexOf(Math.min(...costs));
    for (const uses of tallies) uses[place] = (uses[place] ?? 0) + 1;
    this.last = place;
    return place;
  }
}
