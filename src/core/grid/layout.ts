import type { Box, Pen, Point } from './geometry.ts';

export const NO_CELL = -1;
export const LONGEST_SIDE = 4096;

/** One row of the table of shapes. */
export interface Shape {
  /** True where a size is one number, of rings, rather than columns and rows. */
  readonly round?: boolean;
  /** True where passages can cross over and under each other. */
  readonly weaves?: boolean;
  /** Lays the cells out. Allocates nothing per cell, and throws for a size it cannot take. */
  layOut(columns: number, rows: number): Layout;
}

/** The neighbours and geometry of one shape at one size, before any mask or crossing. */
export interface Layout {
  /** Cell ids run from 0 to `size - 1`. */
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** The radius of the largest disc that fits in a cell, which sizes threads and markers. */
  readonly inradius: number;
  /**
   * Present where cells stand in rows, with ids `row * columns + column`. `stacked` says that
   * every cell touches the one straight below it, as the row-by-row generators need.
   */
  readonly lattice?: { readonly columns: number; readonly rows: number; readonly stacked: boolean };
  /** The places that `ends=corners` starts and finishes nearest to. */
  readonly ends: readonly [start: Point, goal: Point];

  sides(cell: number): number;
  /** The cell across a side, or `NO_CELL`. Need not be fast: the grid keeps a table. */
  neighbour(cell: number, slot: number): number;
  /** Gives each cell its kind, or a value that its kind decides. `kindOf` is slow, so copy wherever the pattern repeats. */
  fillKinds(kinds: Uint8Array | Uint16Array, kindOf: (cell: number) => number): void;
  /** A lower bound on the moves between two cells. */
  distance(from: number, to: number): number;

  centre(cell: number): Point;
  /** Where a side begins, going clockwise. */
  corner(cell: number, slot: number): Point;
  /** The middle of a side, where a thread crosses it. */
  door(cell: number, slot: number): Point;
  /** Draws a side, with the pen already at its corner. */
  traceSide(pen: Pen, cell: number, slot: number): void;
  /** The cell that holds a point, or `NO_CELL`. */
  cellAt(x: number, y: number): number;
  /** Visits runs of ids, `end` excluded, that cover every cell touching the box, each once. */
  spans(box: Box, visit: (first: number, end: number) => void): void;
}
