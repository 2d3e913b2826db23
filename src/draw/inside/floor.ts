import { tunnelUnder } from '../../core/grid/crossings.ts';
import { between, gap, type Point } from '../../core/grid/geometry.ts';
import type { Grid } from '../../core/grid/grid.ts';
import { NO_SLOT } from '../../core/grid/slots.ts';
import { traceDisc, tracePoints, type Surface } from '../surface.ts';
import { bendThrough, type Bend } from '../thread.ts';
import { blend } from '../tints.ts';
import { drawCrossingFloor } from './bridges.ts';
import type { Lens } from './lens.ts';
import { hazed, type Palette } from './palette.ts';
import { cellOfRoom, type Room, type Rooms } from './rooms.ts';
import type { Glimpse, Span } from './sight.ts';
import type { Course, Threads } from './threads.ts';
import { distanceTo, floorOf } from './walls.ts';

const THREAD_RADIUS = 0.02;
/** How far the thread strays from the middle, since a dropped thread never lies straight. */
const SLACK = 0.045;
const SAMPLES = 20;
const JOINT_REACH = 7;

/** A point of a curve, with the direction that the curve takes there. */
interface Sample extends Point {
  readonly dx: number;
  readonly dy: number;
}

export function drawGround({ context, width, height, horizon }: Lens, palette: Palette): void {
  const ground = context.createLinearGradient(0, horizon, 0, horizon + 0.4 * (height - horizon));
  ground.addColorStop(0.08, palette.haze);
  ground.addColorStop(0.4, blend(palette.haze, palette.floor, 0.7));
  ground.addColorStop(1, palette.floor);
  context.fillStyle = ground;
  context.fillRect(0, horizon, width, height - horizon);
}

/** The lines between cells, by which to count steps and to see them pass. */
export function drawJoints(lens: Lens, palette: Palette, spans: readonly Span[]): void {
  const { context } = lens;
  context.lineWidth = Math.max(1, 0.003 * lens.focal);
  context.lineCap = 'butt';
  for (const { side, over, left, right, from, to, distance } of spans) {
    if (side.kind === 'wall' || over || distance > JOINT_REACH) continue;
    context.globalAlpha = 0.25 * (1 - distance / JOINT_REACH);
    context.strokeStyle = palette.wall;
    context.beginPath();
    context.moveTo(lens.column(left), lens.row(from, 0));
    context.lineTo(lens.column(right), lens.row(to, 0));
    context.stroke();
  }
  context.globalAlpha = 1;
}

/** All that lies on the floor of a room. */
export function drawFloor(
  lens: Lens,
  palette: Palette,
  rooms: Rooms,
  glimpse: Glimpse,
  threads: Threads,
  isGoal: (cell: number) => boolean,
): void {
  const { room } = glimpse;
  const { grid, start } = rooms.maze;
  const cell = cellOfRoom(room);
  const [trail, guide, thread] = [threads.trail, threads.guide, threads.thread].map((course) =>
    bendsIn(grid, room, course),
  );
  const crossing = rooms.isBridge(cell);
  const isBare = trail.length + guide.length + thread.length === 0;
  if (isBare && !crossing && room !== start && !isGoal(room)) return;

  const centre = grid.layout.centre(cell);
  const faded = (colour: string): string => hazed(palette, colour, 0.6 * distanceTo(lens, centre));
  const surface = lens.plane((point) => ({ ...point, z: floorOf(glimpse) }));
  const disc = (colour: string, radius: number): void =>
    surface.fill(faded(colour), (pen) => traceDisc(pen, centre, radius));
  lens.within(glimpse, () => {
    if (crossing) drawCrossingFloor(lens, palette, rooms, glimpse);
    if (isGoal(room))
      [0.34, 0.26, 0.12].forEach((radius, ring) =>
        disc(ring % 2 ? palette.paper : palette.goal, radius),
      );
    if (room === start) disc(palette.thread, 0.05);
    for (const bend of trail) drawDots(surface, bend, faded(palette.trail));
    for (const bend of guide) drawArrows(surface, bend, faded(palette.guide));
    for (const bend of thread) drawThread(surface, bend, faded(palette.thread));
  });
}

function bendsIn(grid: Grid, room: Room, course: Course): Bend[] {
  if (room >= 0) {
    return course(room)
      .filter(([entry, exit]) => entry !== NO_SLOT || exit !== NO_SLOT)
      .map(([entry, exit]) => bendThrough(grid, room, entry, exit));
  }
  // A tunnel is no cell, so its thread is known by what leads into it.
  const { cell, slot } = tunnelUnder(grid, ~room);
  const mouth = grid.back(cell, slot);
  return course(cell).flatMap(([entry, exit]) => [
    ...(exit === slot ? [bendThrough(grid, ~room, mouth, slot)] : []),
    ...(entry === slot ? [bendThrough(grid, ~room, slot, mouth)] : []),
  ]);
}

function drawThread(surface: Surface, bend: Bend, colour: string): void {
  const edge = (side: number): Point[] =>
    Array.from({ length: SAMPLES + 1 }, (_, at) => {
      const angle = (Math.PI * at) / SAMPLES;
      const stray = SLACK * Math.sin(angle) * Math.sin(2 * angle);
      return beside(sampleOf(bend, at / SAMPLES), 0, stray + side * THREAD_RADIUS);
    });
  surface.fill(colour, (pen) => tracePoints(pen, [...edge(1), ...edge(-1).reverse()]));
  surface.fill(colour, (pen) => traceDisc(pen, bend[2], THREAD_RADIUS));
}

function drawDots(surface: Surface, bend: Bend, colour: string): void {
  const count = Math.max(2, Math.round(5 * gap(bend[0], bend[2])));
  surface.fill(colour, (pen) => {
    for (let dot = 0.5; dot < count; dot++) traceDisc(pen, sampleOf(bend, dot / count), 0.022);
  });
}

function drawArrows(surface: Surface, bend: Bend, colour: string): void {
  for (const share of [0.25, 0.75]) {
    const sample = sampleOf(bend, share);
    const corners = [
      [0.08, 0],
      [-0.03, 0.12],
      [-0.09, 0.12],
      [0.01, 0],
      [-0.09, -0.12],
      [-0.03, -0.12],
    ];
    const outline = corners.map(([along, across]) => beside(sample, 0.75 * along, 0.75 * across));
    surface.fill(colour, (pen) => tracePoints(pen, outline));
  }
}

function sampleOf([from, control, to]: Bend, share: number): Sample {
  const [a, b] = [between(from, control, share), between(control, to, share)];
  const length = gap(a, b) || 1;
  return { ...between(a, b, share), dx: (b.x - a.x) / length, dy: (b.y - a.y) / length };
}

function beside({ x, y, dx, dy }: Sample, along: number, across: number): Point {
  return { x: x + along * dx - across * dy, y: y + along * dy + across * dx };
}
