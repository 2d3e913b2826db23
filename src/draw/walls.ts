import type { Box, Pen } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { hasSlot } from '../core/grid/slots.ts';
import { drawWoven, isBridge, type Walled } from './bridges.ts';
import { traceSquares, traceWall, type Surface } from './surface.ts';
import type { Look } from './themes.ts';

/**
 * Draws the walls and bridges of the given cells and, on a maze of tiles, the blocks in `box`.
 * `leftOut` tells of neighbours that will not be drawn at all.
 */
export function drawWalls(
  surface: Surface,
  maze: Walled,
  cells: readonly number[],
  look: Look,
  box: Box = maze.grid.bounds,
  leftOut?: (cell: number) => boolean,
): void {
  const { grid, passages } = maze;
  const { layout, plan } = grid;
  const { theme, wall } = look;
  if (plan.solid) surface.fill(theme.wall, (pen) => traceBlocks(pen, grid, box));
  const walls = (pen: Pen): void => {
    for (const cell of cells) {
      // Blocks and rails stand in for the walls that have no cell behind them.
      const outlined = !plan.solid && !isBridge(maze, cell);
      for (let slot = 0; slot < layout.sides(cell); slot++) {
        if (hasSlot(passages[cell], slot)) continue;
        const other = grid.neighbour(cell, slot);
        // A wall between two cells is drawn by the later one.
        if (other > cell ? !leftOut?.(other) : other === cell && !outlined) continue;
        traceWall(pen, layout, cell, slot);
      }
    }
  };
  if (plan.crossings) return drawWoven(surface, maze, cells, look, walls);
  // Square caps would stick out of any corner but a right angle.
  const cap = theme.blocky && plan.shape === 'square' ? 'square' : 'round';
  surface.stroke({ colour: theme.wall, width: wall, cap }, walls);
}

/** Draws each run of left-out squares as one rectangle. */
function traceBlocks(pen: Pen, grid: Grid, box: Box): void {
  const { layout } = grid;
  layout.spans(box, (first, end) => {
    for (let cell = first; cell < end; cell++) {
      if (grid.has(cell)) continue;
      const from = cell;
      while (cell + 1 < end && !grid.has(cell + 1)) cell++;
      traceSquares(pen, layout, from, cell);
    }
  });
}
