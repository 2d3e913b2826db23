import { between, type Box, type Pen, type Point } from './geometry.ts';
import { NO_CELL, type Layout } from './layout.ts';

/** What the shapes that stand in rows and columns, with straight sides, have in common. */
export abstract class Lattice implements Layout {
  readonly size: number;
  readonly lattice: NonNullable<Layout['lattice']>;
  protected readonly columns: number;
  protected readonly rows: number;
  abstract readonly width: number;
  abstract readonly height: number;
  abstract readonly inradius: number;

  constructor(columns: number, rows: number, stacked: boolean) {
    this.columns = columns;
    this.rows = rows;
    this.size = columns * rows;
    this.lattice = { columns, rows, stacked };
  }

  abstract sides(cell: number): number;
  abstract neighbour(cell: number, slot: number): number;
  abstract distance(from: number, to: number): number;
  abstract centre(cell: number): Point;
  abstract corner(cell: number, slot: number): Point;
  abstract cellAt(x: number, y: number): number;
  /** The columns and rows, ends included, whose cells may touch a box. May overshoot the edges. */
  protected abstract reach(box: Box): Box;

  get ends(): readonly [Point, Point] {
    return [this.centre(0), this.centre(this.size - 1)];
  }

  fillKinds(kinds: Uint8Array | Uint16Array, kindOf: (cell: number) => number): void {
    const { columns, rows } = this;
    const repeats = (index: number, count: number): boolean => index > 2 && index < count - 1;
    for (let row = 0; row < rows; row++) {
      const first = row * columns;
      if (repeats(row, rows)) {
        kinds.copyWithin(first, first - 2 * columns, first - columns);
        continue;
      }
      for (let cell = first; cell < first + columns; cell++) {
        kinds[cell] = repeats(cell - first, columns) ? kinds[cell - 2] : kindOf(cell);
      }
    }
  }

  door(cell: number, slot: number): Point {
    return between(this.corner(cell, slot), this.nextCorner(cell, slot), 0.5);
  }

  traceSide(pen: Pen, cell: number, slot: number): void {
    const { x, y } = this.nextCorner(cell, slot);
    pen.lineTo(x, y);
  }

  spans(box: Box, visit: (first: number, end: number) => void): void {
    const { left, top, right, bottom } = this.reach(box);
    const first = Math.max(0, left);
    const end = Math.min(this.columns, right + 1);
    if (first >= end) return;
    for (let row = Math.max(0, top); row < Math.min(this.rows, bottom + 1); row++) {
      visit(row * this.columns + first, row * this.columns + end);
    }
  }

  protected columnOf(cell: number): number {
    return cell % this.columns;
  }

  protected rowOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  protected cellOf(column: number, row: number): number {
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? row * this.columns + column : NO_CELL;
  }

  private nextCorner(cell: number, slot: number): Point {
    return this.corner(cell, (slot + 1) % this.sides(cell));
  }
}
