import type { Grid } from '../grid/grid.ts';
import { slotsOf } from '../grid/slots.ts';

/** A flood over open ground, which goes only as far as it is asked about. */
class Spread {
  private readonly grid: Grid;
  private sources: readonly number[] = [];
  /** By cell: 1 + its moves from the nearest source, or 0 until it is reached. */
  private readonly rings: Int32Array;
  /** The cells that are reached, nearest first. Those before `head` have spread further. */
  private readonly order: Int32Array;
  private head = 0;
  private end = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.rings = new Int32Array(grid.size);
    this.order = new Int32Array(grid.size);
  }

  /** The moves to a cell from the nearest source, or 0 where there is no way. */
  movesTo(sources: readonly number[], cell: number): number {
    const { grid, rings, order } = this;
    if (sources !== this.sources) this.startFrom(sources);
    while (rings[cell] === 0 && this.head < this.end) {
      const from = order[this.head++];
      for (const slot of slotsOf(grid.around(from))) {
        this.reach(grid.neighbour(from, slot), rings[from] + 1);
      }
    }
    return Math.max(0, rings[cell] - 1);
  }

  private startFrom(sources: readonly number[]): void {
    this.sources = sources;
    while (this.end > 0) this.rings[this.order[--this.end]] = 0;
    this.head = 0;
    for (const source of sources) this.reach(source, 1);
  }

  private reach(cell: number, ring: number): void {
    if (this.rings[cell] !== 0) return;
    this.rings[cell] = ring;
    this.order[this.end++] = cell;
  }
}

const spreads = new WeakMap<Grid, Spread>();

/** Each grid keeps its own for the next search. */
export function spreadOver(grid: Grid): Spread {
  if (!spreads.has(grid)) spreads.set(grid, new Spread(grid));
  return spreads.get(grid)!;
}
