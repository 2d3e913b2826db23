import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import type { Box, Point } from './geometry.ts';
import { Lattice } from './lattice.ts';
import type { Shape } from './layout.ts';

// These put the centres of neighbours 1 apart.
const HALF_SIDE = Math.sqrt(0.75);
const ROW_HEIGHT = 1.5;

// By which way a cell points (up, down), then by slot, clockwise.
const STEP_X = [
  [1, 0, -1],
  [0, 1, -1],
];
const STEP_Y = [
  [0, 1, 0],
  [-1, 0, 0],
];
const CORNER_X = [
  [1, 2, 0],
  [0, 2, 1],
];
const CORNER_Y = [
  [0, 1, 1],
  [0, 0, 1],
];
const CENTRE_Y = [1, 0.5];

/** Triangles that point up and down by turns. The first one points up. */
class Triangles extends Lattice {
  readonly width = (this.columns + 1) * HALF_SIDE;
  readonly height = this.rows * ROW_HEIGHT;
  readonly inradius = 0.5;

  sides(): number {
    return 3;
  }

  neighbour(cell: number, slot: number): number {
    const pointing = this.pointing(cell);
    return this.cellOf(
      this.columnOf(cell) + STEP_X[pointing][slot],
      this.rowOf(cell) + STEP_Y[pointing][slot],
    );
  }

  /** The sides lie on three families of lines, and each move crosses one line. */
  distance(from: number, to: number): number {
    const fromColumn = this.columnOf(from);
    const fromRow = this.rowOf(from);
    const toColumn = this.columnOf(to);
    const toRow = this.rowOf(to);
    const rising = ((fromColumn + fromRow) >> 1) - ((toColumn + toRow) >> 1);
    const falling = ((fromColumn - fromRow + 1) >> 1) - ((toColumn - toRow + 1) >> 1);
    return Math.abs(fromRow - toRow) + Math.abs(rising) + Math.abs(falling);
  }

  centre(cell: number): Point {
    return {
      x: (this.columnOf(cell) + 1) * HALF_SIDE,
      y: this.rowOf(cell) * ROW_HEIGHT + CENTRE_Y[this.pointing(cell)],
    };
  }

  corner(cell: number, slot: number): Point {
    const pointing = this.pointing(cell);
    return {
      x: (this.columnOf(cell) + CORNER_X[pointing][slot]) * HALF_SIDE,
      y: (this.rowOf(cell) + CORNER_Y[pointing][slot]) * ROW_HEIGHT,
    };
  }

  cellAt(x: number, y: number): number {
    const across = x / HALF_SIDE;
    const down = y / ROW_HEIGHT;
    const strip = Math.floor(across);
    const row = Math.floor(down);
    // One slanted side cuts this part of the row in two.
    const side = (strip + row) & 1 ? down - row : 1 - (down - row);
    return this.cellOf(across - strip < side ? strip - 1 : strip, row);
  }

  protected reach({ left, top, right, bottom }: Box): Box {
    return {
      left: Math.floor(left / HALF_SIDE) - 1,
      top: Math.floor(top / ROW_HEIGHT),
      right: Math.floor(right / HALF_SIDE),
      bottom: Math.floor(bottom / ROW_HEIGHT),
    };
  }

  private pointing(cell: number): number {
    return (this.columnOf(cell) + this.rowOf(cell)) & 1;
  }
}

export const triangle: Shape = {
  layOut(columns, rows) {
    if (columns < 2) {
      throw new InputError(say.recipe.oneTriangleColumn());
    }
    return new Triangles(columns, rows, false);
  },
};
