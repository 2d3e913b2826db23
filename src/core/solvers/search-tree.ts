import { follow, linkBack, openLinks } from '../grid/diagonals.ts';
import type { Grid } from '../grid/grid.ts';
import { firstOf, hasAny, NO_SLOT, restOf, withSlot, type SlotSet } from '../grid/slots.ts';
import type { Search } from './solver.ts';

/** Wiping the whole grid is as quick as wiping one in this many of its cells singly. */
const SPARSE = 64;

/** A cell's flag is this plus the link to its parent, so that even `NO_SLOT` differs from 0. */
const REACHED = 1 - NO_SLOT;

/**
 * The cells that a search has reached, each linked to the one it was reached from. Without such
 * links it is a plain set. Clearing it costs what it holds, however large the grid is.
 */
export class SearchTree {
  size = 0;
  private readonly grid: Grid;
  private passages: Uint8Array;
  private diagonal = false;
  /** By cell: 0, or `REACHED` + the link that leads to its parent. */
  private readonly flags: Uint8Array;
  /** The cells that came first, for `clear` to find them by. */
  private readonly earliest: Int32Array;
  private ownNotes?: Uint8Array;

  constructor({ grid, passages }: Search) {
    this.grid = grid;
    this.passages = passages;
    this.flags = new Uint8Array(grid.size);
    this.earliest = new Int32Array(Math.floor(grid.size / SPARSE));
  }

  /** By cell of the tree: a byte for the solver's own use, 0 at first. */
  get notes(): Uint8Array {
    return (this.ownNotes ??= new Uint8Array(this.grid.size));
  }

  /** True where no open link leads out of the tree. */
  get isSealed(): boolean {
    const { earliest, flags, size } = this;
    const leaks = (cell: number): boolean => this.has(cell) && hasAny(this.waysToUnvisited(cell));
    if (size > earliest.length) return !flags.some((_, cell) => leaks(cell));
    return !earliest.subarray(0, size).some(leaks);
  }

  /** Empties it for a search. */
  clear({ passages, diagonal }: Search): void {
    this.wipe(this.flags);
    if (this.ownNotes) this.wipe(this.ownNotes);
    this.size = 0;
    this.passages = passages;
    this.diagonal = diagonal;
  }

  has(cell: number): boolean {
    return this.flags[cell] !== 0;
  }

  /** Adds a new cell without a parent: a root. */
  add(cell: number): void {
    this.insert(cell, REACHED + NO_SLOT);
  }

  /** Adds the new neighbour along a link as a child of the cell, and returns it. */
  reach(cell: number, link: number): number {
    const next = follow(this.grid, cell, link);
    this.insert(next, REACHED + linkBack(this.grid, cell, link));
    return next;
  }

  /** Adds a cell with the link that leads to its parent, or gives it another parent. */
  attach(cell: number, wayBack: number): void {
    if (this.has(cell)) this.flags[cell] = REACHED + wayBack;
    else this.insert(cell, REACHED + wayBack);
  }

  /** The link that leads to a cell's parent, or `NO_SLOT` at a root. */
  wayBack(cell: number): number {
    return this.flags[cell] - REACHED;
  }

  parent(cell: number): number {
    return follow(this.grid, cell, this.wayBack(cell));
  }

  /** The cells from a root to this one. */
  pathTo(cell: number): number[] {
    const path = [cell];
    while (this.wayBack(cell) !== NO_SLOT) path.push((cell = this.parent(cell)));
    return path.reverse();
  }

  /** The open links of a cell that lead to a cell which is not in the tree. */
  waysToUnvisited(cell: number): SlotSet {
    if (this.diagonal) return this.withDiagonals(cell);
    return this.grid.unflagged(cell, this.flags, this.passages[cell]);
  }

  private withDiagonals(cell: number): SlotSet {
    const { grid, passages } = this;
    let ways = 0;
    for (let links = openLinks(grid, passages, cell); hasAny(links); links = restOf(links)) {
      const link = firstOf(links);
      if (!this.has(follow(grid, cell, link))) ways = withSlot(ways, link);
    }
    return ways;
  }

  private wipe(bytes: Uint8Array): void {
    const { earliest, size } = this;
    if (size > earliest.length) bytes.fill(0);
    else for (let index = 0; index < size; index++) bytes[earliest[index]] = 0;
  }

  private insert(cell: number, flag: number): void {
    if (this.size < this.earliest.length) this.earliest[this.size] = cell;
    this.size++;
    this.flags[cell] = flag;
  }
}
