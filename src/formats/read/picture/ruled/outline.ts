// Which cells of a lattice belong to the maze.
import type { Grid } from '../../../../core/grid/grid.ts';
import { slotCount, slotsOf } from '../../../../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../../core/grid/square.ts';
import type { Field } from './field.ts';

/** The most cells that lie open behind wide gaps in a rectangle's border. */
const MOST_BEHIND_GAPS = 8;

/** True where no wall meets the corner at which a side of a cell begins, going clockwise. */
export function isBare({ grid, walls }: Field, cell: number, slot: number): boolean {
  const before = (slot + 3) % 4;
  const sides = (1 << slot) | (1 << before);
  const opposite = grid.neighbour(grid.neighbour(cell, slot), before);
  return !(walls[cell] & sides) && !(walls[opposite] & ~sides);
}

/** Gathers what can be reached from a cell over the open sides that `passes` allows, and marks it as seen. */
function gather(
  { grid, walls }: Field,
  first: number,
  seen: Uint8Array,
  passes?: (cell: number, slot: number) => boolean,
): number[] {
  const cells = [first];
  seen[first] = 1;
  for (const cell of cells) {
    for (const slot of slotsOf(grid.around(cell) & ~walls[cell])) {
      const next = grid.neighbour(cell, slot);
      if (seen[next] || passes?.(cell, slot) === false) continue;
      seen[next] = 1;
      cells.push(next);
    }
  }
  return cells;
}

/** By cell: 1 where it belongs to the maze. */
export function maskOf(field: Field): Uint8Array {
  const { grid } = field;
  const seen = new Uint8Array(grid.size);
  // The outside does not get in by a door, which has a wall at either end.
  const isWide = (cell: number, slot: number): boolean =>
    slotCount(grid.around(grid.neighbour(cell, slot))) < 4 ||
    isBare(field, cell, slot) ||
    isBare(field, cell, (slot + 1) % 4);
  gather(field, 0, seen, isWide);
  const mask = seen.map((outside) => 1 - outside);
  const regions = [];
  for (let cell = 0; cell < grid.size; cell++)
    if (!seen[cell]) regions.push(gather(field, cell, seen));
  regions.sort((one, other) => other.length - one.length);
  const blanks = regions.slice(1).filter((region) => isBlank(field, region));
  const whole = mask.slice();
  for (const cell of blanks.flat()) mask[cell] = 0;

  const box = cellsOf(grid, boxOf(grid, mask));
  const missing = box.filter((cell) => !whole[cell]);
  if (!lieBehindGaps(field, mask, missing)) return mask;
  // In a rectangle, only a room or a lone cell is a hole: a closed corridor may run under a bridge.
  for (const cell of box) mask[cell] = 1;
  for (const region of blanks) {
    const isHole = region.length === 1 || region.some((cell) => isBare(field, cell, NORTH));
    if (isHole) for (const cell of region) mask[cell] = 0;
  }
  return mask;
}

/** True where no wall stands between two cells of a region. */
function isBlank({ grid, walls }: Field, region: readonly number[]): boolean {
  const cells = new Set(region);
  return region.every((cell) =>
    slotsOf(walls[cell]).every((slot) => !cells.has(grid.neighbour(cell, slot))),
  );
}

/** True where the cells that a rectangle lacks are few, and each has a way into the maze. */
function lieBehindGaps(field: Field, mask: Uint8Array, missing: readonly number[]): boolean {
  if (missing.length > MOST_BEHIND_GAPS) return false;
  const passes = (cell: number, slot: number): boolean => {
    const next = field.grid.neighbour(cell, slot);
    return !mask[cell] && (mask[next] === 1 || missing.includes(next));
  };
  return missing.every((first) =>
    gather(field, first, new Uint8Array(mask.length), passes).some((cell) => mask[cell]),
  );
}

export interface CellBox {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

export function boxOf({ plan: { columns } }: Grid, mask: Uint8Array): CellBox {
  const [top, bottom] = [mask.indexOf(1), mask.lastIndexOf(1)].map((at) =>
    Math.floor(at / columns),
  );
  let [left, right] = [columns, 0];
  for (let cell = 0; cell < mask.length; cell++) {
    if (!mask[cell]) continue;
    left = Math.min(left, cell % columns);
    right = Math.max(right, cell % columns);
  }
  return { left, top, columns: Math.max(0, right - left + 1), rows: bottom - top + 1 };
}

/** The cells in a box, row by row. */
export function cellsOf({ plan }: Grid, { left, top, columns, rows }: CellBox): number[] {
  return Array.from(
    { length: columns * rows },
    (_, at) => (top + Math.floor(at / columns)) * plan.columns + left + (at % columns),
  );
}

/** The cells behind each opening to the outside, in the order of reading. */
export function openingsOf(field: Field, mask: Uint8Array): number[][] {
  const { grid, walls } = field;
  const exits = (cell: number): number[] =>
    mask[cell]
      ? [NORTH, EAST, SOUTH, WEST].filter(
          (slot) => !(walls[cell] & (1 << slot)) && !mask[grid.neighbour(cell, slot)],
        )
      : [];
  const openings: { cells: number[]; corners: string[] }[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    const slots = exits(cell);
    if (slots.length === 0) continue;
    // Sides that meet at a bare corner are one opening.
    const corners = slots
      .flatMap((slot) => [slot, (slot + 1) % 4])
      .filter((slot) => isBare(field, cell, slot))
      .map((slot) => JSON.stringify(grid.layout.corner(cell, slot)));
    const opening = openings.findLast((known) =>
      corners.some((corner) => known.corners.includes(corner)),
    );
    opening?.cells.push(cell);
    opening?.corners.push(...corners);
    if (!opening) openings.push({ cells: [cell], corners });
  }
  return openings.map(({ cells }) => cells);
}
