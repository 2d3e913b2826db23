// Square mazes, drawn as other people's generators draw them.
import type { Point } from '../../../../core/grid/geometry.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../../core/grid/square.ts';
import type { Maze } from '../../../../core/maze.ts';
import type { Pixels } from '../reading.ts';
import { blank, line, rectangle, type Colour } from './canvas.ts';

/** Lengths are in pixels. */
export interface Style {
  readonly across: number;
  readonly down: number;
  readonly wall: number;
  readonly outerWall: number;
  readonly ends: 'square' | 'round' | 'butt';
  readonly margin: number;
  readonly ink: Colour;
  readonly paper: Colour;
}

/** A gap in the border. */
export interface Door {
  readonly cell: number;
  readonly slot: number;
}

export const PLAIN: Style = {
  across: 16,
  down: 16,
  wall: 2,
  outerWall: 2,
  ends: 'square',
  margin: 9,
  ink: [0, 0, 0],
  paper: [255, 255, 255],
};

/** Where a point of the maze is drawn. */
export function placeIn({ margin, across, down }: Style, { x, y }: Point): Point {
  return { x: margin + x * across, y: margin + y * down };
}

export function drawMaze(
  { grid, passages }: Maze,
  style: Style = PLAIN,
  doors: readonly Door[] = [],
): Pixels {
  const { layout, plan } = grid;
  const far = placeIn(style, { x: plan.columns, y: plan.rows });
  const pixels = blank(
    Math.ceil(far.x + style.margin),
    Math.ceil(far.y + style.margin),
    style.paper,
  );
  for (let cell = 0; cell < grid.size; cell++) {
    for (const slot of grid.has(cell) ? [NORTH, EAST, SOUTH, WEST] : []) {
      const outer = grid.neighbour(cell, slot) === cell;
      if (passages[cell] & (1 << slot) || (!outer && slot >= SOUTH)) continue;
      if (doors.some((door) => door.cell === cell && door.slot === slot)) continue;
      const [from, to] = [slot, (slot + 1) % 4].map((at) =>
        placeIn(style, layout.corner(cell, at)),
      );
      drawWall(pixels, from, to, outer ? style.outerWall : style.wall, style);
    }
  }
  return pixels;
}

function drawWall(pixels: Pixels, from: Point, to: Point, width: number, style: Style): void {
  if (style.ends === 'round') return line(pixels, from, to, width, style.ink);
  const cap = style.ends === 'square' ? width / 2 : 0;
  const [wide, high] = from.y === to.y ? [cap, width / 2] : [width / 2, cap];
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  rectangle(pixels, [left - wide, top - high, right + wide, bottom + high], style.ink);
}
