// A *link* leads from a cell to the next of a path: a slot or, on squares, one of four diagonals.
import type { Point } from './geometry.ts';
import type { Grid } from './grid.ts';
import { hasSlot, MOST_SLOTS, NO_SLOT } from './slots.ts';

/** The diagonals follow every slot. Each runs between a side and the next one clockwise. */
const FIRST_DIAGONAL = MOST_SLOTS;
export const DIAGONALS = [0, 1, 2, 3].map((side) => FIRST_DIAGONAL + side);

export function isDiagonal(link: number): boolean {
  return link >= FIRST_DIAGONAL;
}

/** Whether a grid is of squares without bridges, as diagonal moves need. */
export function isPlainSquares({ plan }: Grid): boolean {
  return plan.shape === 'square' && !plan.crossings?.some(Boolean);
}

/** The cell that a link leads to. */
export function follow(grid: Grid, cell: number, link: number): number {
  if (!isDiagonal(link)) return grid.behind(cell, link);
  const side = link - FIRST_DIAGONAL;
  return grid.neighbour(grid.neighbour(cell, side), (side + 1) & 3);
}

/** The link by which that cell leads back. */
export function linkBack(grid: Grid, cell: number, link: number): number {
  return isDiagonal(link) ? FIRST_DIAGONAL + ((link - FIRST_DIAGONAL) ^ 2) : grid.back(cell, link);
}

/** The link from a cell to another, or `NO_SLOT` where they do not touch. */
export function linkTo(grid: Grid, cell: number, other: number): number {
  const slot = grid.slotTo(cell, other);
  if (slot !== NO_SLOT || grid.plan.shape !== 'square') return slot;
  const [from, to] = [grid.layout.centre(cell), grid.layout.centre(other)];
  if (Math.abs(to.x - from.x) !== 1 || Math.abs(to.y - from.y) !== 1) return NO_SLOT;
  return FIRST_DIAGONAL + (to.x > from.x ? (to.y < from.y ? 0 : 1) : to.y > from.y ? 2 : 3);
}

/** A bit for each link that is open. A diagonal is open where both ways round its corner are. */
export function openLinks(grid: Grid, passages: Uint8Array, cell: number): number {
  const sides = passages[cell];
  let links = sides;
  for (let side = 0; side < 4; side++) {
    const next = (side + 1) & 3;
    const open =
      hasSlot(sides, side) &&
      hasSlot(sides, next) &&
      hasSlot(passages[grid.neighbour(cell, side)], next) &&
      hasSlot(passages[grid.neighbour(cell, next)], side);
    if (open) links |= 1 << (FIRST_DIAGONAL + side);
  }
  return links;
}

/** Where a thread leaves a cell by a link: the middle of a side, or a corner. */
export function doorOf({ layout }: Grid, cell: number, link: number): Point {
  if (!isDiagonal(link)) return layout.door(cell, link);
  return layout.corner(cell, (link - FIRST_DIAGONAL + 1) & 3);
}
