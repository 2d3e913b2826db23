import type { Grid } from '../core/grid/grid.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** A dot on each cell's corner, by which to count cells on an open board. */
export function drawPosts(
  surface: Surface,
  { layout }: Grid,
  theme: Theme,
  cells: readonly number[],
): void {
  surface.fill(theme.trail, (pen) => {
    for (const cell of cells) traceDisc(pen, layout.corner(cell, 0), 0.05 * layout.inradius);
  });
}
