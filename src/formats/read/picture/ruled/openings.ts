import { slotsOf } from '../../../../core/grid/slots.ts';
import type { Field } from './field.ts';
import { ALL_SIDES, isBare } from './outline.ts';

/** The cells behind each opening to the outside, in the order of reading. */
export function openingsOf(field: Field, mask: Uint8Array): number[][] {
  const { grid, walls } = field;

  const openings: { cells: number[]; corners: string[] }[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    const open = slotsOf(mask[cell] ? ALL_SIDES & ~walls[cell] : 0);
    const slots = open.filter((slot) => !mask[grid.neighbour(cell, slot)]);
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
