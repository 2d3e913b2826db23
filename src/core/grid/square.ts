import type { Box, Point } from './geometry.ts';
import { Lattice } from './lattice.ts';
import type { Shape } from './layout.ts';

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

/** By slot: the columns and rows to its neighbour. */
export const HEADINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CORNER_X = [0, 1, 1, 0];
const CORNER_Y = [0, 0, 1, 1];

class Squares extends Lattice {
  readonly width = this.columns;
  readonly height = this.rows;
  readonly inradius = 0.5;

  sides(): number {
    return 4;
  }

  neighbour(cell: number, slot: number): number {
    const heading = HEADINGS[slot];
    return this.cellOf(this.columnOf(cell) + heading[0], this.rowOf(cell) + heading[1]);
  }

  distance(from: number, to: number): number {
    const across = Math.abs(this.columnOf(from) - this.columnOf(to));
    return across + Math.abs(this.rowOf(from) - this.rowOf(to));
  }

  centre(cell: number): Point {
    return { x: this.columnOf(cell) + 0.5, y: this.rowOf(cell) + 0.5 };
  }

  corner(cell: number, slot: number): Point {
    return { x: this.columnOf(cell) + CORNER_X[slot], y: this.rowOf(cell) + CORNER_Y[slot] };
  }

  cellAt(x: number, y: number): number {
    return this.cellOf(Math.floor(x), Math.floor(y));
  }

  protected reach({ left, top, right, bottom }: Box): Box {
    const { floor } = Math;
    return { left: floor(left), top: floor(top), right: floor(right), bottom: floor(bottom) };
  }
}

export const square: Shape = {
  weaves: true,
  layOut: (columns, rows) => new Squares(columns, rows, true),
};
