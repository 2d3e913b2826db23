import type { Grid } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** Draws goals as dots, each the round end of a very short line, which costs far less than a disc. */
export function drawPellets(
  surface: Surface,
  { layout }: Grid,
  theme: Theme,
  cells: readonly number[],
): void {
  surface.stroke({ colour: theme.goal, width: 0.6 * layout.inradius }, (pen) => {
    for (const cell of cells) {
      const { x, y } = layout.centre(cell);
      pen.moveTo(x, y);
      pen.lineTo(x + 0.01, y);
    }
  });
}

/** Draws the start as the knot of the thread, and each goal as a target. */
export function drawEnds(
  surface: Surface,
  { grid, start, goals }: Pick<Maze, 'grid' | 'start' | 'goals'>,
  theme: Theme,
  shown: (cell: number) => boolean = () => true,
): void {
  const { layout } = grid;
  const radius = layout.inradius;
  if (shown(start)) {
    surface.fill(theme.thread, (pen) => traceDisc(pen, layout.centre(start), 0.36 * radius));
  }
  for (const goal of goals.filter(shown)) {
    const centre = layout.centre(goal);
    surface.stroke({ colour: theme.goal, width: 0.17 * radius }, (pen) =>
      traceDisc(pen, centre, 0.55 * radius),
    );
    surface.fill(theme.goal, (pen) => traceDisc(pen, centre, 0.22 * radius));
  }
}
