import type { Pen } from '../core/grid/geometry.ts';
import type { Extent } from '../draw/figure.ts';
import type { Surface } from '../draw/surface.ts';

export function turnedExtent({ width, height, inradius }: Extent): Extent {
  return { width: height, height: width, inradius };
}

/** A surface on which a drawing of some width comes out a quarter turn anticlockwise. */
export function turned(surface: Surface, width: number): Surface {
  const quarter = Math.PI / 2;
  const onto = (pen: Pen): Pen => ({
    moveTo: (x, y) => pen.moveTo(y, width - x),
    lineTo: (x, y) => pen.lineTo(y, width - x),
    quadraticCurveTo: (controlX, controlY, x, y) =>
      pen.quadraticCurveTo(controlY, width - controlX, y, width - x),
    arc: (x, y, radius, from, to, anticlockwise) =>
      pen.arc(y, width - x, radius, from - quarter, to - quarter, anticlockwise),
    closePath: () => pen.closePath(),
  });
  return {
    fill: (colour, trace) => surface.fill(colour, (pen) => trace(onto(pen))),
    stroke: (stroke, trace) => surface.stroke(stroke, (pen) => trace(onto(pen))),
  };
}
