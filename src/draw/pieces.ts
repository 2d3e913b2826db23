import type { Pen, Point } from '../core/grid/geometry.ts';
import type { Piece } from '../core/rules/rules.ts';
import { placed } from './placed.ts';
import { traceDisc, traceLine, tracePoints, type Surface } from './surface.ts';
import type { Theme } from './themes.ts';

// Pieces are drawn round the origin, in a cell of inradius 1.

const EMBLEMS = ['round', 'square', 'triangle', 'diamond', 'star', 'cross'] as const;

/** The corners of each emblem but the round one, as distances from its centre, from the top on. */
const CORNERS = {
  square: { turn: 1 / 8, radii: [1.2, 1.2, 1.2, 1.2] },
  triangle: { turn: 0, radii: [1.35, 1.35, 1.35] },
  diamond: { turn: 0, radii: [1.4, 0.95, 1.4, 0.95] },
  star: { turn: 0, radii: Array.from({ length: 10 }, (_, at) => (at % 2 ? 0.62 : 1.4)) },
};

/** Pairs with one emblem differ in colour. */
function colourOfPair(theme: Theme, pair: number): string {
  return theme.pairs[(pair + Math.floor(pair / EMBLEMS.length)) % theme.pairs.length];
}

/** Draws a piece with its centre on a point, to fit a cell of that inradius. */
export function drawPiece(
  surface: Surface,
  { kind, pair }: Omit<Piece, 'cell'>,
  centre: Point,
  inradius: number,
  theme: Theme,
): void {
  const draw = { key: drawKey, door: drawDoor, minotaur: drawMinotaur }[kind];
  draw(placed(surface, { ...centre, scale: inradius }), theme, pair);
}

/** What is left of a door that has opened. */
export function drawDoorway(
  surface: Surface,
  pair: number,
  centre: Point,
  inradius: number,
  theme: Theme,
): void {
  const frame = { colour: colourOfPair(theme, pair), width: 0.09 };
  placed(surface, { ...centre, scale: inradius }).stroke(frame, traceArch);
}

function drawKey(surface: Surface, theme: Theme, pair: number): void {
  const colour = colourOfPair(theme, pair);
  surface.stroke({ colour, width: 0.19 }, (pen) => {
    traceLine(pen, [-0.3, 0, 0.7, 0, 0.7, 0.3]);
    traceLine(pen, [0.38, 0, 0.38, 0.24]);
  });
  surface.fill(colour, (pen) => traceEmblem(pen, pair, { x: -0.36, y: 0 }, 0.38));
  surface.fill(theme.paper, (pen) => traceDisc(pen, { x: -0.36, y: 0 }, 0.11));
  drawPips(surface, colour, pair, { x: 0.42, y: -0.3 });
}

function drawDoor(surface: Surface, theme: Theme, pair: number): void {
  surface.fill(colourOfPair(theme, pair), traceArch);
  const y = pair < EMBLEMS.length ? 0.06 : -0.08;
  surface.fill(theme.paper, (pen) => traceEmblem(pen, pair, { x: 0, y }, 0.33));
  drawPips(surface, theme.paper, pair, { x: 0, y: 0.54 });
}

/** A dot for each time that the emblems have run out, which tells all 26 pairs apart without colour. */
export function drawPips(surface: Surface, colour: string, pair: number, { x, y }: Point): void {
  const pips = Math.floor(pair / EMBLEMS.length);
  for (let pip = 0; pip < pips; pip++) {
    const centre = { x: x + 0.24 * (pip - (pips - 1) / 2), y };
    surface.fill(colour, (pen) => traceDisc(pen, centre, 0.085));
  }
}

function drawMinotaur(surface: Surface, theme: Theme): void {
  const onEachSide = (trace: (pen: Pen, side: number) => void) => (pen: Pen) => {
    for (const side of [-1, 1]) trace(pen, side);
  };
  const horn = (pen: Pen, side: number): void => {
    pen.moveTo(0.3 * side, -0.12);
    pen.quadraticCurveTo(0.95 * side, -0.2, 0.66 * side, -0.8);
    pen.quadraticCurveTo(0.62 * side, -0.42, 0.3 * side, -0.42);
    pen.closePath();
  };
  surface.fill(theme.wall, onEachSide(horn));
  surface.fill(theme.wall, (pen) => {
    pen.moveTo(-0.48, -0.36);
    pen.quadraticCurveTo(0, -0.6, 0.48, -0.36);
    pen.quadraticCurveTo(0.52, 0.05, 0.32, 0.4);
    pen.quadraticCurveTo(0, 0.68, -0.32, 0.4);
    pen.quadraticCurveTo(-0.52, 0.05, -0.48, -0.36);
  });
  surface.fill(
    theme.paper,
    onEachSide((pen, side) => traceDisc(pen, { x: 0.21 * side, y: -0.08 }, 0.085)),
  );
  surface.stroke({ colour: theme.pairs[0], width: 0.09 }, (pen) =>
    traceDisc(pen, { x: 0, y: 0.55 }, 0.17),
  );
}

export function traceArch(pen: Pen): void {
  pen.moveTo(-0.6, 0.7);
  pen.lineTo(-0.6, -0.12);
  pen.arc(0, -0.12, 0.6, Math.PI, 2 * Math.PI);
  pen.lineTo(0.6, 0.7);
  pen.closePath();
}

export function traceEmblem(pen: Pen, pair: number, { x, y }: Point, size: number): void {
  const emblem = EMBLEMS[pair % EMBLEMS.length];
  if (emblem === 'round') return traceDisc(pen, { x, y }, size);
  const corners = emblem === 'cross' ? crossCorners() : polarCorners(CORNERS[emblem]);
  const points = corners.map(([across, down]) => ({ x: x + size * across, y: y + size * down }));
  tracePoints(pen, points);
  pen.closePath();
}

function polarCorners({ turn, radii }: { turn: number; radii: number[] }): number[][] {
  return radii.map((radius, at) => {
    const angle = 2 * Math.PI * (turn + at / radii.length);
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

function crossCorners(): number[][] {
  const [arm, half] = [1.2, 0.42];
  const quarter = [
    [-half, -arm],
    [half, -arm],
    [half, -half],
  ];
  const side = [...quarter, ...quarter.map(([x, y]) => [-y, x])];
  return [...side, ...side.map(([x, y]) => [-x, -y])];
}
