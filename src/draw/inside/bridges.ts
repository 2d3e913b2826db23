// Under a bridge is a dark vault behind an arch. On it are planks, between railings over a drop.
import { between, type Pen } from '../../core/grid/geometry.ts';
import { traceLine } from '../surface.ts';
import { blend } from '../tints.ts';
import type { Lens } from './lens.ts';
import { hazed, type Palette } from './palette.ts';
import type { Rooms } from './rooms.ts';
import type { Glimpse, Span } from './sight.ts';
import { distanceTo, floorOf, onSide, WALL_HEIGHT } from './walls.ts';

const RAILING = 0.3;
const BALUSTERS = 7;
const PLANKS = 8;
const STONES = 9;

export function drawParapet(lens: Lens, palette: Palette, span: Span): void {
  lens.within(span, () => drawRailing(lens, palette, span, 0));
}

/** The face of a bridge, seen from the passage that runs under it. */
export function drawArch(lens: Lens, palette: Palette, span: Span): void {
  const surface = onSide(lens, span.side);
  const stone = span.room < 0 ? blend(palette.shade, palette.gloom, 0.75) : palette.shade;
  const line = { colour: hazed(palette, palette.wall, span.distance), width: 0.007 };
  const onArch = (share: number, grown = 0): [number, number] => [
    -(0.42 + grown) * Math.cos(Math.PI * share),
    -0.42 - (0.33 + grown) * Math.sin(Math.PI * share),
  ];
  const traceArch = (pen: Pen, grown = 0): void => {
    for (let at = 0; at <= 24; at++) pen.lineTo(...onArch(at / 24, grown));
  };
  const foot = -floorOf(span);
  const traceFace = (pen: Pen): void => {
    pen.moveTo(-0.5, foot);
    pen.lineTo(-0.42, foot);
    traceArch(pen);
    pen.lineTo(0.42, foot);
    pen.lineTo(0.5, foot);
    pen.lineTo(0.5, -WALL_HEIGHT);
    pen.lineTo(-0.5, -WALL_HEIGHT);
    pen.closePath();
  };
  lens.within(span, () => {
    surface.fill(hazed(palette, stone, span.distance), traceFace);
    surface.stroke(line, traceFace);
    surface.stroke({ ...line, width: 0.004 }, (pen) => {
      pen.moveTo(...onArch(0, 0.08));
      traceArch(pen, 0.08);
      for (let joint = 0; joint <= STONES; joint++) {
        pen.moveTo(...onArch(joint / STONES));
        pen.lineTo(...onArch(joint / STONES, 0.08));
      }
    });
    if (span.room >= 0) drawRailing(lens, palette, span, WALL_HEIGHT);
  });
}

export function drawVault(lens: Lens, palette: Palette, rooms: Rooms, glimpse: Glimpse): void {
  const corners = rooms
    .sidesOf(glimpse.room)
    .map(({ points }) => ({ ...points[0], z: WALL_HEIGHT }));
  const colour = hazed(palette, palette.gloom, distanceTo(lens, corners[0]));
  lens.within(glimpse, () => lens.fill(colour, corners));
}

/** The floor of a crossing: planks on the bridge, and its shadow in the tunnel. */
export function drawCrossingFloor(
  lens: Lens,
  palette: Palette,
  rooms: Rooms,
  glimpse: Glimpse,
): void {
  const sides = rooms.sidesOf(glimpse.room);
  const z = floorOf(glimpse);
  const corners = sides.map(({ points }) => ({ ...points[0], z }));
  const distance = distanceTo(lens, corners[0]);
  const ground =
    glimpse.room < 0
      ? blend(palette.floor, palette.gloom, 0.5)
      : blend(palette.wood, palette.gloom, 0.6);
  lens.fill(hazed(palette, ground, distance), corners);
  const [one, other] = sides.filter(({ kind }) => kind === 'parapet').map(({ points }) => points);
  if (!one) return;
  const planks = Array.from({ length: PLANKS }, (_, plank) => {
    const [from, to] = [(plank + 0.04) / PLANKS, (plank + 0.96) / PLANKS];
    return [
      between(one[0], one[1], from),
      between(one[0], one[1], to),
      between(other[1], other[0], to),
      between(other[1], other[0], from),
    ].map((corner) => ({ ...corner, z }));
  });
  lens.fill(hazed(palette, palette.wood, distance), ...planks);
}

/** The ground far below a parapet, which the walls and the thread down there then cover. */
export function drawDrop(lens: Lens, palette: Palette, span: Span): void {
  lens.within({ ...span, over: span }, () => {
    lens.context.fillStyle = blend(palette.floor, palette.gloom, 0.25);
    lens.context.fillRect(0, lens.horizon, lens.width, lens.height);
  });
}

function drawRailing(lens: Lens, palette: Palette, { side, distance }: Span, base: number): void {
  const surface = onSide(lens, side);
  const [foot, top] = [-base, -base - RAILING];
  const bar = (left: number, right: number, from: number, to: number): void => {
    const trace = (pen: Pen): void => {
      traceLine(pen, [left, from, right, from, right, to, left, to]);
      pen.closePath();
    };
    surface.fill(hazed(palette, palette.wood, distance), trace);
    surface.stroke({ colour: hazed(palette, palette.wall, distance), width: 0.004 }, trace);
  };
  for (let at = 0.5; at < BALUSTERS; at++) {
    bar(at / BALUSTERS - 0.516, at / BALUSTERS - 0.484, top, foot);
  }
  bar(-0.5, 0.5, top - 0.02, top + 0.025);
  bar(-0.5, 0.5, foot - 0.035, foot);
}
