/** Higher than merging can make a tree. */
const ANCHOR_HEIGHT = 32;

/** Numbers in sets that only ever merge (union-find). */
export class DisjointSets {
  /** By member: 1 + its parent, or for a root, minus the height of its tree. */
  private readonly links: Int32Array;

  /** Takes an array of zeros, in which each index is a set of its own. */
  constructor(links: Int32Array) {
    this.links = links;
  }

  /** The member that stands for a member's whole set. */
  find(member: number): number {
    const { links } = this;
    let at = member;
    while (links[at] > 0) {
      const parent = links[at] - 1;
      if (links[parent] <= 0) return parent;
      // Skipping to the grandparent halves the way for the next search.
      links[at] = links[parent];
      at = links[at] - 1;
    }
    return at;
  }

  /** Merges the sets of two members. False where they were in one set already. */
  merge(first: number, second: number): boolean {
    const { links } = this;
    const one = this.find(first);
    const other = this.find(second);
    if (one === other) return false;
    // The lower tree goes under the higher, which keeps all of them shallow.
    if (links[one] === links[other]) links[one]--;
    if (links[one] < links[other]) links[other] = one + 1;
    else links[one] = other + 1;
    return true;
  }

  /** Makes a lone member stand for every set that it joins, unless that has an anchor too. */
  anchor(member: number): void {
    this.links[member] = -ANCHOR_HEIGHT;
  }

  isAnchor(root: number): boolean {
    return this.links[root] <= -ANCHOR_HEIGHT;
  }
}
