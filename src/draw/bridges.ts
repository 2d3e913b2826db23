import { tunnelUnder } from '../core/grid/crossings.ts';
import { clamp, type Pen } from '../core/grid/geometry.ts';
import type { Grid } from '../core/grid/grid.ts';
import { hasSlot } from '../core/grid/slots.ts';
import { SOUTH } from '../core/grid/square.ts';
import type { Maze } from '../core/maze.ts';
import type { Surface } from './surface.ts';
import type { Look } from './themes.ts';
import { blend } from './tints.ts';

// A maze with bridges is drawn as roads between broad, pale banks. A bridge is then as wide as its
// road, so that the eye runs straight over it, and its rails are the only lines in full ink.

/** How much a bank adds to each side of a wall, and the width beyond which it adds nothing. */
const VERGE = 0.125;
const BROAD = 0.38;
/** A bank's share of the ink. More than half, so that it stays where a copier drops all greys. */
const BANK_INK = 0.56;
/** From the middle of a rail to each end. */
const SPAN = 0.62;
const THICKEST_RAIL = 0.12;
/** From the middle of a bridge to where each step of its shadow ends, and that step's ink. */
const SHADOWS = [
  { reach: 0.64, ink: 0.1 },
  { reach: 0.53, ink: 0.22 },
];
/** On fewer pixels a cell than this, rounding costs more than it shows. */
const ROUNDED_FROM = 12;

/** A maze, or a board on which one is being carved. */
export type Walled = Pick<Maze, 'grid' | 'passages'>;
type Trace = (pen: Pen) => void;
/** A place on a crossing, from its centre: along the bridge, and out to one side. */
type Place = (along: number, out: number) => [x: number, y: number];

/** True for a crossing whose tunnel is open. Any other looks like a plain cell. */
export function isBridge({ grid, passages }: Walled, cell: number): boolean {
  if (!grid.plan.crossings?.[cell]) return false;
  const tunnel = tunnelUnder(grid, cell);
  return hasSlot(passages[tunnel.cell], tunnel.slot);
}

/** Shades the mouths of tunnels. This lies on the floor, so it comes before any thread. */
export function drawShadows(
  surface: Surface,
  maze: Walled,
  cells: readonly number[],
  look: Look,
): void {
  const { grid } = maze;
  if (!grid.plan.crossings) return;
  const { paper, wall } = look.theme;
  const bridges = cells.filter((cell) => isBridge(maze, cell));
  const edge = 0.5 - bankWidth(look) / 2;
  for (const { reach, ink } of SHADOWS) {
    surface.stroke(
      { colour: blend(paper, wall, ink), width: reach - edge, cap: 'butt' },
      alongSides(grid, bridges, 0.5, (edge + reach) / 2),
    );
  }
}

/** Draws the walls that `walls` traces as banks, and the bridges between them. */
export function drawWoven(
  surface: Surface,
  maze: Walled,
  cells: readonly number[],
  look: Look,
  walls: Trace,
): void {
  const { grid } = maze;
  const { theme, wall } = look;
  const bridges = cells.filter((cell) => isBridge(maze, cell));
  const bank = { colour: blend(theme.paper, theme.wall, BANK_INK), width: bankWidth(look) };
  const edge = 0.5 - bank.width / 2;
  const rail = Math.min(wall, crisp(THICKEST_RAIL, look));

  surface.stroke({ ...bank, cap: theme.blocky ? 'square' : 'round' }, walls);
  if ((look.pixel ?? 0) <= 1 / ROUNDED_FROM) {
    surface.fill(bank.colour, (pen) => {
      for (const cell of cells) {
        if (!isBridge(maze, cell)) traceRounding(pen, maze, cell, edge);
      }
    });
  }
  // A pier at each corner carries the tunnel's banks up to the rail.
  surface.stroke(
    { ...bank, cap: 'butt' },
    onEachSide(grid, bridges, (pen, place) => {
      for (const along of [-0.5, 0.5]) {
        pen.moveTo(...place(along, edge));
        pen.lineTo(...place(along, 0.5));
      }
    }),
  );
  surface.stroke(
    { colour: theme.wall, width: rail, cap: 'butt' },
    alongSides(grid, bridges, SPAN, edge + rail / 2),
  );
}

function bankWidth(look: Look): number {
  return look.wall + 2 * crisp(clamp((BROAD - look.wall) / 2, 0, VERGE), look);
}

/** A length in whole pixels. One that is not nothing keeps at least a pixel. */
function crisp(length: number, { pixel }: Look): number {
  return pixel && length > 0 ? pixel * Math.max(1, Math.round(length / pixel)) : length;
}

/** Rounds off a road between walls that meet: a dead end is then unlike a tunnel's flat mouth. */
function traceRounding(pen: Pen, { grid, passages }: Walled, cell: number, edge: number): void {
  const { x, y } = grid.layout.centre(cell);
  for (let slot = 0; slot < 4; slot++) {
    if (hasSlot(passages[cell], slot) || hasSlot(passages[cell], (slot + 3) % 4)) continue;
    const corner = grid.layout.corner(cell, slot);
    const [roadX, roadY] = [x + 2 * edge * (corner.x - x), y + 2 * edge * (corner.y - y)];
    pen.moveTo(corner.x, corner.y);
    pen.lineTo(roadX, y);
    pen.quadraticCurveTo(roadX, roadY, x, roadY);
    pen.closePath();
  }
}

/** A line on each side of each bridge, `out` from its middle and `span` each way along it. */
function alongSides(grid: Grid, bridges: readonly number[], span: number, out: number): Trace {
  return onEachSide(grid, bridges, (pen, place) => {
    pen.moveTo(...place(-span, out));
    pen.lineTo(...place(span, out));
  });
}

function onEachSide(
  grid: Grid,
  bridges: readonly number[],
  trace: (pen: Pen, place: Place) => void,
): Trace {
  return (pen) => {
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
}
