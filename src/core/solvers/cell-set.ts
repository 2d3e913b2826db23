import { follow, openLinks } from '../grid/diagonals.ts';
import type { Grid } from '../grid/grid.ts';
import { firstOf, hasAny, restOf, withSlot, type SlotSet } from '../grid/slots.ts';
import type { Search } from './solver.ts';

/** Wiping the whole grid is as quick as wiping one in this many of its cells singly. */
const SPARSE = 64;

/** Some cells of a grid. Clearing it costs what it holds, however large the grid is. */
export class CellSet {
  size = 0;
  protected readonly grid: Grid;
  /** By cell: 0 unless it is in the set. */
  protected readonly flags: Uint8Array;
  /** The cells that came first, for `clear` to find them by. */
  private readonly earliest: Int32Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.flags = new Uint8Array(grid.size);
    this.earliest = new Int32Array(Math.floor(grid.size / SPARSE));
  }

  clear(): void {
    const { flags, earliest, size } = this;
    if (size > earliest.length) flags.fill(0);
    else for (let index = 0; index < size; index++) flags[earliest[index]] = 0;
    this.size = 0;
  }

  has(cell: number): boolean {
    return this.flags[cell] !== 0;
  }

  /** Adds a cell that is not in the set yet. */
  add(cell: number): void {
    this.insert(cell, 1);
  }

  /** The slots of a cell whose neighbours are not in the set, whether or not a wall is between. */
  missingAround(cell: number): SlotSet {
    return this.grid.unflagged(cell, this.flags);
  }

  protected insert(cell: number, flag: number): void {
    if (this.size < this.earliest.length) this.earliest[this.size] = cell;
    this.size++;
    this.flags[cell] = flag;
  }
}

/** The open links of a cell that lead to a cell which is not in `visited`. */
export function waysToUnvisited(search: Search, cell: number, visited: CellSet): SlotSet {
  if (search.diagonal) return withDiagonals(search, cell, visited);
  return search.passages[cell] & visited.missingAround(cell);
}

function withDiagonals({ grid, passages }: Search, cell: number, visited: CellSet): SlotSet {
  let ways = 0;
  for (let links = openLinks(grid, passages, cell); hasAny(links); links = restOf(links)) {
    const link = firstOf(links);
    if (!visited.has(follow(grid, cell, link))) ways = withSlot(ways, link);
  }
  return ways;
}
