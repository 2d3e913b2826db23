/** Sets of cells that can be joined, in near-constant time. Each cell starts in a set of its own. */
export class DisjointSets {
  /** By cell: its parent or, at the root of a set, minus the size of the set. */
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  /** The cell that stands for the whole of a cell's set. */
  find(cell: number): number {
    const { parents } = this;
    while (parents[cell] >= 0) {
      const parent = parents[cell];
      if (parents[parent] < 0) return parent;
      cell = parents[cell] = parents[parent];
    }
    return cell;
  }

  /** Joins the sets of two cells. False where they were one set already. */
  union(cell: number, other: number): boolean {
    const { parents } = this;
    const first = this.find(cell);
    const second = this.find(other);
    if (first === second) return false;
    const larger = parents[first] <= parents[second] ? first : second;
    const smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }
}
