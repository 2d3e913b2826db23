import type { Pen, Point } from '../core/grid/geometry.ts';
import type { Layout } from '../core/grid/layout.ts';

/** How a line is drawn. Lengths are in the maze's units. */
export interface StrokeStyle {
  readonly colour: string;
  readonly width: number;
  /** Round unless said otherwise; joins follow the caps. */
  readonly cap?: 'round' | 'square' | 'butt';
}

/** Something to draw on: a canvas, an SVG, a PDF page. Colours are `#rrggbb`. */
export interface Surface {
  /** Fills all that `trace` draws as one shape, by the non-zero rule. */
  fill(colour: string, trace: (pen: Pen) => void): void;
  stroke(stroke: StrokeStyle, trace: (pen: Pen) => void): void;
}

export function traceDisc(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceWall(pen: Pen, layout: Layout, cell: number, slot: number): void {
  const { x, y } = layout.corner(cell, slot);
  pen.moveTo(x, y);
  layout.traceSide(pen, cell, slot);
}

export function traceCell(pen: Pen, layout: Layout, cell: number): void {
  const { x, y } = layout.corner(cell, 0);
  pen.moveTo(x, y);
  for (let slot = 0; slot < layout.sides(cell); slot++) layout.traceSide(pen, cell, slot);
  pen.closePath();
}

/** A line through points, given as x, y, x, y and so on. */
export function traceLine(pen: Pen, points: readonly number[]): void {
  pen.moveTo(points[0], points[1]);
  for (let at = 2; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
}

export function tracePoints(pen: Pen, [first, ...rest]: readonly Point[]): void {
  pen.moveTo(first.x, first.y);
  for (const { x, y } of rest) pen.lineTo(x, y);
}

/** The rectangle of a run of squares in one row. */
export function traceSquares(pen: Pen, layout: Layout, first: number, last: number): void {
  const [from, to] = [layout.corner(first, 0), layout.corner(last, 2)];
  traceRectangle(pen, from.x, from.y, to.x - from.x, to.y - from.y);
}

export function traceRectangle(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  traceLine(pen, [x, y, x + width, y, x + width, y + height, x, y + height]);
  pen.closePath();
}
