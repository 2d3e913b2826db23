/** Finds the coefficients by which terms best add up to their targets. */
export class LeastSquares {
  /** The normal equations, each ending in its right side. */
  private readonly rows: Float64Array[];

  /** A stiff coefficient stays near 0 unless the data say otherwise. */
  constructor(stiffness: readonly number[]) {
    this.rows = stiffness.map((stiff, at) => {
      const row = new Float64Array(stiffness.length + 1);
      row[at] = stiff;
      return row;
    });
  }

  add(terms: ArrayLike<number>, target: number, weight = 1): void {
    const size = this.rows.length;
    for (let at = 0; at < size; at++) {
      const row = this.rows[at];
      const share = terms[at] * weight;
      for (let other = 0; other < size; other++) row[other] += share * terms[other];
      row[size] += share * target;
    }
  }

  /** By Gauss and Jordan. Normal equations need no pivoting. */
  solve(): number[] {
    for (const [at, pivot] of this.rows.entries()) {
      for (const row of this.rows) {
        const share = row === pivot ? 0 : row[at] / pivot[at];
        for (let other = at; other < row.length; other++) row[other] -= share * pivot[other];
      }
    }
    return this.rows.map((row, at) => row[this.rows.length] / row[at]);
  }
}
