import type { Pen, Point } from '../core/grid/geometry.ts';
import { NO_CELL, type Layout } from '../core/grid/layout.ts';
import { isNumbered } from './scores.ts';
import type { Scene } from './scene.ts';
import { traceDisc, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** In CSS pixels: from afar, markers keep this radius, so that they can be found. */
export const SMALLEST_RADIUS = 4;
const MOST_RINGED_GOALS = 16;

/** A filled disc, a ring, or both. Sizes are in the marker's radii. */
export interface Circle {
  readonly size: number;
  readonly fill?: string;
  readonly ring?: { readonly colour: string; readonly width: number };
}

/** In the maze's units, of which one takes `scale` CSS pixels. */
export function markerRadius({ inradius }: Layout, scale: number): number {
  return Math.max(0.56 * inradius, SMALLEST_RADIUS / scale);
}

/** A disc or, to leave the cell's number in sight, a ring. */
export function markerOf(scene: Scene, theme: Theme, scale: number): Circle {
  return isNumbered(scene, scale)
    ? { size: 1.5, ring: { colour: theme.thread, width: 0.25 } }
    : { size: 1, fill: theme.thread };
}

/** The marks by which the ends are found from afar, each with its place. */
export function farEnds(
  { maze, board, building }: Scene,
  theme: Theme,
  scale: number,
): [Point, Circle][] {
  const { layout } = board.grid;
  if (building || markerRadius(layout, scale) > SMALLEST_RADIUS / scale) return [];
  const circle = { size: 1.1, ring: { colour: theme.goal, width: 0.6 } };
  const goals = maze.goals.slice(0, MOST_RINGED_GOALS);
  const marks = goals.map((goal): [Point, Circle] => [layout.centre(goal), circle]);
  // Where there is a marker, the thread leads back from it to the start.
  if (board.head === NO_CELL)
    marks.push([layout.centre(maze.start), { size: 1, fill: theme.thread }]);
  return marks;
}

export function drawCircle(
  surface: Surface,
  centre: Point,
  { size, fill, ring }: Circle,
  radius: number,
): void {
  const trace = (pen: Pen): void => traceDisc(pen, centre, size * radius);
  if (fill) surface.fill(fill, trace);
  if (ring) surface.stroke({ colour: ring.colour, width: ring.width * radius }, trace);
}
