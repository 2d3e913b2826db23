import type { Box, Point } from '../core/grid/geometry.ts';
import type { GridPlan } from '../core/grid/grid.ts';
import type { Theme } from '../draw/themes.ts';
import type { View } from '../store/views/view.ts';
import type { Camera } from './camera.ts';
import type { Sketch } from './sketch.ts';

/** In CSS pixels: the room that the numbers take beside the maze, and the least between two. */
export const RULER = 22;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** Side by side, mazes need the room themselves. */
export function hasRulers({ scene: { ruled, board }, caption }: View): boolean {
  return ruled === true && caption === undefined && board.grid.plan.shape === 'square';
}

/** Numbers the columns and rows of squares from 1, at the edges of the maze or else of the screen. */
export function drawRulers(
  sketch: Sketch,
  { columns, rows }: GridPlan,
  theme: Theme,
  { scale, origin, frame }: Camera,
): void {
  const room = RULER * frame.pixelRatio;
  const step = STEPS.find((each) => each * scale >= 0.8 * room * (each > 5 ? 1.6 : 1)) ?? columns;
  const [left, top] = [origin.x, origin.y].map((edge) => Math.max(0, edge - room));
  const paintRuler = (
    box: Box,
    count: number,
    edge: number,
    placeOf: (along: number) => Point,
  ): void =>
    sketch.paint(box, (context) => {
      context.font = `500 ${room / 2}px ${getComputedStyle(document.body).fontFamily}`;
      context.fillStyle = theme.paper;
      // Over the maze, the numbers need a ground of their own.
      if (edge < room / 2) context.fillRect(0, 0, box.right, box.bottom);
      context.fillStyle = theme.trail;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      for (let nth = step; nth <= count; nth += step) {
        const { x, y } = placeOf((nth - 0.5) * scale);
        context.fillText(String(nth), x, y);
      }
    });
  const above = { left: 0, top, right: frame.width, bottom: top + room };
  const beside = { left, top: 0, right: left + room, bottom: frame.height };
  paintRuler(above, columns, origin.y, (along) => ({ x: origin.x + along, y: top + 0.45 * room }));
  paintRuler(beside, rows, origin.x, (along) => ({ x: left + 0.45 * room, y: origin.y + along }));
}
