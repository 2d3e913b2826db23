import type { Pen, Point } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { NO_SLOT } from '../core/grid/slots.ts';
import { traceDisc, tracePoints, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

/** A step that cannot be taken. Where it leads to no cell, `to` is `from`. */
export interface Fault {
  readonly from: number;
  readonly to: number;
}

/** On the wall that the step goes through, else on the cell that it leaps to or stops in. */
export function placeOfFault(grid: Grid, { from, to }: Fault): Point {
  const slot = grid.slotTo(from, to);
  return slot === NO_SLOT ? grid.layout.centre(to) : grid.layout.door(from, slot);
}

/** A cross in a disc, with a line from where the thread ends. */
export function drawFault(
  surface: Surface,
  theme: Theme,
  [end, place]: readonly Point[],
  radius: number,
): void {
  const disc = (size: number) => (pen: Pen) => traceDisc(pen, place, size * radius);
  surface.stroke({ colour: theme.thread, width: 0.2 * radius }, (pen) =>
    tracePoints(pen, [end, place]),
  );
  surface.fill(theme.paper, disc(1.25));
  surface.fill(theme.thread, disc(1));
  surface.stroke({ colour: theme.paper, width: 0.26 * radius }, (pen) => {
    const arm = 0.4 * radius;
    for (const slant of [arm, -arm]) {
      pen.moveTo(place.x - slant, place.y - arm);
      pen.lineTo(place.x + slant, place.y + arm);
    }
  });
}
