// Which cells of a lattice belong to the maze.
import { grow, type Box } from '../../../../core/grid/geometry.ts';
import type { Grid } from '../../../../core/grid/grid.ts';
import { slotCount, slotsOf } from '../../../../core/grid/slots.ts';
import { NORTH } from '../../../../core/grid/square.ts';
import { boxOf } from '../../../masks/mask.ts';
import type { Field } from './field.ts';

/** The most cells that lie open behind wide gaps in a rectangle's border. */
const MOST_BEHIND_GAPS = 8;
export const ALL_SIDES = 0b1111;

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
export function mazeMask(field: Field): Uint8Array {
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

  const rectangle = new Uint8Array(grid.size);
  const { cells } = rectangleRound(grid, withoutPorches(field, mask));
  for (const cell of cells) rectangle[cell] = 1;
  const missing = cells.filter((cell) => !whole[cell]);
  if (!lieBehindGaps(field, whole, missing)) return mask;
  // In a rectangle, only a room or a lone cell is a hole: a closed corridor may run under a bridge.
  for (const region of blanks) {
    const isRoom = region.some((cell) => isBare(field, cell, NORTH));
    const isHole = isRoom ? isClosed(field, region) : field.walls[region[0]] === ALL_SIDES;
    if (isHole) for (const cell of region) rectangle[cell] = 0;
  }
  return rectangle;
}

/** The mask without the passages that stick out of it at a gap, as they do through a thick frame. */
function withoutPorches(field: Field, mask: Uint8Array): Uint8Array {
  const { grid, walls } = field;
  const rest = mask.slice();
  for (let first = 0; first < grid.size; first++) {
    if (!mask[first]) continue;
    const outward = slotsOf(ALL_SIDES).filter((slot) => !mask[grid.neighbour(first, slot)]);
    if (outward.every((slot) => walls[first] & (1 << slot))) continue;
    for (const slot of outward) {
      const [left, right] = [(slot + 1) % 4, (slot + 3) % 4];
      const isPorch = (cell: number): boolean =>
        [left, right].every((side) => !mask[grid.neighbour(cell, side)]);
      for (let cell = first; mask[cell] && isPorch(cell);) {
        rest[cell] = 0;
        cell = grid.neighbour(cell, (slot + 2) % 4);
      }
    }
  }
  return rest;
}

function isClosed(field: Field, region: readonly number[]): boolean {
  return gather(field, region[0], new Uint8Array(field.grid.size)).length === region.length;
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

/** The cells in the box round a mask, row by row, with that box. */
export function rectangleRound(grid: Grid, mask: Uint8Array): Box & { cells: number[] } {
  const box = boxOf({ width: grid.plan.columns, height: grid.plan.rows, dots: mask });
  if (!box) return { left: 0, top: 0, right: 0, bottom: 0, cells: [] };
  return { ...box, cells: grid.cellsIn(grow(box, -0.5)) };
}
