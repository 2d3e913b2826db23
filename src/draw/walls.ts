import type { Grid } from '../core/grid/grid.ts';
import { hasSlot } from '../core/grid/slots.ts';
import type { Surface } from './surface.ts';
import type { Look } from './themes.ts';

/** Draws every wall of the given cells. */
export function drawWalls(
  surface: Surface,
  grid: Grid,
  passages: Uint8Array,
  cells: readonly number[],
  { theme, wall }: Look,
): void {
  const { layout } = grid;
  const cap = theme.blocky ? 'square' : 'round';
  surface.stroke({ colour: theme.wall, width: wall, cap }, (pen) => {
    for (const cell of cells) {
      for (let slot = 0; slot < layout.sides(cell); slot++) {
        // A wall between two cells is drawn by the later one.
        if (hasSlot(passages[cell], slot) || grid.neighbour(cell, slot) > cell) continue;
        const { x, y } = layout.corner(cell, slot);
        pen.moveTo(x, y);
        layout.traceSide(pen, cell, slot);
      }
    }
  });
}
