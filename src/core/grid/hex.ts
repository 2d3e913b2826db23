import type { Box, Point } from './geometry.ts';
import { Lattice } from './lattice.ts';
import type { Shape } from './layout.ts';

/** From the centre of a hexagon, 1 wide, to a corner. */
const RADIUS = Math.sqrt(1 / 3);
const ROW_HEIGHT = 1.5 * RADIUS;

// By slot, clockwise from the upper right side. Steps across are in half cells.
const STEP_X = [1, 2, 1, -1, -2, -1];
const STEP_Y = [-1, 0, 1, 1, 0, -1];
const CORNER_X = [0, 0.5, 0.5, 0, -0.5, -0.5];
const CORNER_Y = [-1, -0.5, 0.5, 1, 0.5, -0.5];

/** Hexagons that stand on a corner, with odd rows shifted half a cell to the right. */
class Hexagons extends Lattice {
  readonly width = this.columns + (this.rows > 1 ? 0.5 : 0);
  readonly height = this.rows * ROW_HEIGHT + RADIUS / 2;
  readonly inradius = 0.5;

  sides(): number {
    return 6;
  }

  neighbour(cell: number, slot: number): number {
    return this.cellOf((this.halvesOf(cell) + STEP_X[slot]) >> 1, this.rowOf(cell) + STEP_Y[slot]);
  }

  distance(from: number, to: number): number {
    const down = Math.abs(this.rowOf(from) - this.rowOf(to));
    const across = Math.abs(this.halvesOf(from) - this.halvesOf(to));
    return Math.max(down, (down + across) >> 1);
  }

  centre(cell: number): Point {
    return { x: (this.halvesOf(cell) + 1) / 2, y: RADIUS + this.rowOf(cell) * ROW_HEIGHT };
  }

  corner(cell: number, slot: number): Point {
    const { x, y } = this.centre(cell);
    return { x: x + CORNER_X[slot], y: y + CORNER_Y[slot] * RADIUS };
  }

  cellAt(x: number, y: number): number {
    const band = Math.floor(y / ROW_HEIGHT);
    // The top of a band is a zigzag, whose notches belong to the row above.
    const fromTip = Math.abs(x - (band & 1) / 2 - Math.floor(x - (band & 1) / 2) - 0.5);
    const row = y - band * ROW_HEIGHT < fromTip * RADIUS ? band - 1 : band;
    return this.cellOf(Math.floor(x - (row & 1) / 2), row);
  }

  protected reach({ left, top, right, bottom }: Box): Box {
    return {
      left: Math.floor(left - 0.5),
      top: Math.floor((top - RADIUS / 2) / ROW_HEIGHT),
      right: Math.floor(right),
      bottom: Math.floor(bottom / ROW_HEIGHT),
    };
  }

  /** How many half cells lie to the left of a cell. */
  private halvesOf(cell: number): number {
    return 2 * this.columnOf(cell) + (this.rowOf(cell) & 1);
  }
}

export const hex: Shape = {
  layOut: (columns, rows) => new Hexagons(columns, rows, true),
};
