/**
 * The columns of one row, in sets of cells that are joined by whatever way. Each set is a ring from
 * left to right. Paths cannot cross, so two neighbours share a set just where one follows the other.
 */
export class RowSets {
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  /** Each column starts in a set of its own. */
  constructor(columns: number) {
    this.next = Int32Array.from({ length: columns }, (_, column) => column);
    this.previous = this.next.slice();
  }

  /** Whether two neighbouring columns are in one set. */
  isSame(left: number, right: number): boolean {
    return this.next[left] === right;
  }

  isAlone(column: number): boolean {
    return this.next[column] === column;
  }

  /** Merges the sets of two neighbouring columns. */
  merge(left: number, right: number): void {
    this.link(this.previous[right], this.next[left]);
    this.link(left, right);
  }

  /** Moves a column into a set of its own. */
  separate(column: number): void {
    this.link(this.previous[column], this.next[column]);
    this.link(column, column);
  }

  private link(from: number, to: number): void {
    this.next[from] = to;
    this.previous[to] = from;
  }
}
