import { grow, type Box, type Pen } from '../core/grid/geometry.ts';
import type { Layout } from '../core/grid/layout.ts';
import { around, union } from './boxes.ts';
import { traceCell, traceWall, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** What a press would do, or a stroke is doing. It draws itself, so that its code loads with the editor. */
export interface Aim {
  readonly box: Box;
  draw(surface: Surface, theme: Theme): void;
}

/** A cell or, with a slot, one of its walls. */
export interface Target {
  readonly cell: number;
  readonly slot?: number;
  /** True where it is taken away. */
  readonly goes?: boolean;
}

/** No cell reaches further from its centre, in the maze's units. */
const CELL_REACH = 1.3;

export function aimAt(layout: Layout, targets: readonly Target[]): Aim | undefined {
  if (targets.length === 0) return undefined;
  const centres = targets.map(({ cell }) => around(layout.centre(cell)));
  const trace = (pen: Pen, walls: boolean): void => {
    for (const { cell, slot } of targets) {
      if (slot === undefined && !walls) traceCell(pen, layout, cell);
      if (slot !== undefined && walls) traceWall(pen, layout, cell, slot);
    }
  };
  return {
    box: grow(centres.reduce(union), CELL_REACH),
    draw(surface, theme) {
      const colour = targets[0].goes ? theme.thread : theme.guide;
      surface.fill(colour, (pen) => trace(pen, false));
      surface.stroke({ colour, width: theme.blocky ? 0.4 : 0.22 }, (pen) => trace(pen, true));
    },
  };
}
