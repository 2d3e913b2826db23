// Everything that stands on a lattice, before it is known where the maze ends.
import type { Grid } from '../../../../core/grid/grid.ts';
import { EAST, SOUTH } from '../../../../core/grid/square.ts';
import { squareGrid } from '../../ends.ts';
import { RAIL_AFTER, RAIL_BEFORE, UNSURE, WALL } from './sides.ts';

/** A full rectangle of cells, whose outermost ring lies beyond all ink. */
export interface Field {
  readonly grid: Grid;
  /** By cell: a bit for each slot with a wall. */
  readonly walls: Uint8Array;
  /** The same for the rails of a bridge in that cell, and for undecided sides. */
  readonly rails: Uint8Array;
  readonly unsure: Uint8Array;
}

export function fieldOf(upright: Uint8Array[], level: Uint8Array[]): Field {
  const columns = level.length + 2;
  const grid = squareGrid(columns, upright.length + 2);
  const [walls, rails, unsure] = [0, 1, 2].map(() => new Uint8Array(grid.size));
  const put = (side: number, cell: number, slot: number): void => {
    if (side & WALL) grid.open(walls, cell, slot);
    if (side & UNSURE) grid.open(unsure, cell, slot);
    if (side & RAIL_BEFORE) rails[cell] |= 1 << slot;
    if (side & RAIL_AFTER) rails[grid.neighbour(cell, slot)] |= 1 << grid.back(cell, slot);
  };
  for (const [row, sides] of upright.entries()) {
    sides.forEach((side, line) => put(side, (row + 1) * columns + line, EAST));
  }
  for (const [column, sides] of level.entries()) {
    sides.forEach((side, line) => put(side, line * columns + column + 1, SOUTH));
  }
  return { grid, walls, rails, unsure };
}

/** As in a grid's plan: 0, or 1 + the lower slot of a tunnel that has room to run under a cell. */
export function crossingAt({ grid, walls, rails }: Field, mask: Uint8Array, cell: number): number {
  const slot = [0b0101, 0b1010].indexOf(rails[cell]);
  if (slot < 0 || walls[cell] || !mask[cell]) return 0;
  const ends = [slot, slot + 2].map((side) => grid.neighbour(cell, side));
  return ends.every((end) => mask[end] && !rails[end]) ? 1 + slot : 0;
}
