import { NO_CELL } from '../grid/layout.ts';
import type { Random } from '../random.ts';

/** Cells in order of age. One that is removed leaves a gap, since closing each at once would be quadratic. */
export class ActiveCells {
  /** By place, oldest first. The last place is never a gap. */
  private readonly cells: Int32Array;
  private length = 0;
  private gaps = 0;

  constructor(room: number) {
    this.cells = new Int32Array(room);
  }

  get isEmpty(): boolean {
    return this.length === 0;
  }

  add(cell: number): void {
    this.cells[this.length++] = cell;
  }

  /** The place of the newest cell. */
  newest(): number {
    return this.length - 1;
  }

  /** The place of a random cell. */
  any(random: Random): number {
    let place = random.below(this.length);
    while (this.cells[place] === NO_CELL) place = random.below(this.length);
    return place;
  }

  at(place: number): number {
    return this.cells[place];
  }

  /** Removes the cell in a place. The others may then have new places. */
  remove(place: number): void {
    const { cells } = this;
    cells[place] = NO_CELL;
    this.gaps++;
    while (this.length > 0 && cells[this.length - 1] === NO_CELL) {
      this.length--;
      this.gaps--;
    }
    if (4 * this.gaps > this.length) this.closeGaps();
  }

  private closeGaps(): void {
    const { cells, length } = this;
    let kept = 0;
    for (let place = 0; place < length; place++) {
      if (cells[place] !== NO_CELL) cells[kept++] = cells[place];
    }
    this.length = kept;
    this.gaps = 0;
  }
}
