import { tunnelUnder } from '../core/grid/crossings.ts';
import type { Pen } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { hasSlot } from '../core/grid/slots.ts';
import { SOUTH } from '../core/grid/square.ts';
import type { Surface } from './surface.ts';
import type { Look } from './themes.ts';

/** From the middle of a bridge to each rail. A thread in the tunnel stops just short of it. */
const RAIL = 0.26;
/** From the middle of a rail to each end. */
const SPAN = 0.66;
/** Thicker rails would leave no room for the thread between them. */
const THICKEST_RAIL = 0.16;
/** From the middle of a bridge to where its shadow ends. */
const SHADOW = 0.46;

/** A place on a crossing, from its centre: along the bridge, and out to one side. */
type Place = (along: number, out: number) => [x: number, y: number];

/** True for a crossing whose tunnel is open. Any other looks like a plain cell. */
export function isBridge(grid: Grid, passages: Uint8Array, cell: number): boolean {
  if (!grid.plan.crossings?.[cell]) return false;
  const tunnel = tunnelUnder(grid, cell);
  return hasSlot(passages[tunnel.cell], tunnel.slot);
}

/** Draws each bridge as a narrow deck between rails, which the tunnel's walls run in under. */
export function drawBridges(
  surface: Surface,
  grid: Grid,
  bridges: readonly number[],
  { theme, wall }: Look,
): void {
  const onEachSide = (trace: (pen: Pen, place: Place) => void) => (pen: Pen) => {
    for (const cell of bridges) {
      const { x, y } = grid.layout.centre(cell);
      const level = tunnelUnder(grid, cell).slot === SOUTH;
      for (const side of [-1, 1]) {
        trace(pen, (along, out) =>
          level ? [x + along, y + side * out] : [x + side * out, y + along],
        );
      }
    }
  };
  const rail = { colour: theme.wall, width: Math.min(wall, THICKEST_RAIL) };
  surface.fill(theme.rock, onEachSide(traceShadow));
  surface.stroke({ ...rail, cap: theme.blocky ? 'square' : 'round' }, onEachSide(traceRail));
}

function traceShadow(pen: Pen, place: Place): void {
  pen.moveTo(...place(-0.5, RAIL));
  pen.lineTo(...place(-0.5, SHADOW));
  pen.lineTo(...place(0.5, SHADOW));
  pen.lineTo(...place(0.5, RAIL));
  pen.closePath();
}

/** A rail reaches past the walls of the tunnel, which is what makes it seem to lie on top. */
function traceRail(pen: Pen, place: Place): void {
  pen.moveTo(...place(-SPAN, RAIL));
  pen.lineTo(...place(SPAN, RAIL));
  for (const along of [-0.5, 0.5]) {
    pen.moveTo(...place(along, RAIL));
    pen.lineTo(...place(along, 0.5));
  }
}
