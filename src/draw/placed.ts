import type { Pen } from '../core/grid/geometry.ts';
import type { Surface } from './surface.ts';

/** Where a drawing's origin falls on a surface, and how long its unit is there. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** A surface that scales and shifts all that is drawn on it onto another. */
export function placed(surface: Surface, { x: left, y: top, scale }: Placement): Surface {
  const across = (x: number): number => left + x * scale;
  const down = (y: number): number => top + y * scale;
  const onto = (pen: Pen): Pen => ({
    moveTo: (x, y) => pen.moveTo(across(x), down(y)),
    lineTo: (x, y) => pen.lineTo(across(x), down(y)),
    quadraticCurveTo: (controlX, controlY, x, y) =>
      pen.quadraticCurveTo(across(controlX), down(controlY), across(x), down(y)),
    arc: (x, y, radius, from, to, anticlockwise) =>
      pen.arc(across(x), down(y), radius * scale, from, to, anticlockwise),
    closePath: () => pen.closePath(),
  });
  return {
    fill: (colour, trace) => surface.fill(colour, (pen) => trace(onto(pen))),
    stroke: (stroke, trace) =>
      surface.stroke({ ...stroke, width: stroke.width * scale }, (pen) => trace(onto(pen))),
  };
}
