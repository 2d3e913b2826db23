import { between, clamp, gap, type Point } from '../../core/grid/geometry.ts';
import type { Maze } from '../../core/maze.ts';
import { canvasSurface } from '../canvas.ts';
import { drawDoorway, drawPiece } from '../pieces.ts';
import { placed } from '../placed.ts';
import type { Surface } from '../surface.ts';
import { blend } from '../tints.ts';
import { drawMotif, landmarkOn } from './landmarks.ts';
import type { Lens } from './lens.ts';
import { hazed, type Palette } from './palette.ts';
import type { Side } from './rooms.ts';
import type { Glimpse, Span } from './sight.ts';

export const WALL_HEIGHT = 0.88;
/** Where the sun stands, and so which walls are lit. */
export const SUN_ANGLE = -1.05;
/** How far below a bridge the passage under it lies. */
const DROP = 0.45;
const POST_RADIUS = 0.026;
const INK = 0.007;
/** From further off than these, a frieze and a painting are only a blur. */
const FRIEZE_REACH = 4;
const PAINTING_REACH = 8;

export function floorOf({ over }: Pick<Glimpse, 'over'>): number {
  return over ? -DROP : 0;
}

export function drawWall(lens: Lens, palette: Palette, maze: Maze, span: Span): void {
  const { side, room } = span;
  const { distance, face } = drawMasonry(lens, palette, span);
  if (distance > PAINTING_REACH || room < 0) return;
  const landmark = landmarkOn(maze, room, side.slot);
  if (!landmark && distance > FRIEZE_REACH) return;
  lens.within(span, () => {
    const surface = onSide(lens, side);
    const strength = 0.3 * clamp(FRIEZE_REACH - distance, 0, 1);
    if (strength > 0) drawFrieze(surface, lengthOf(side), blend(face, palette.wall, strength));
    if (!landmark) return;
    const colour = blend(palette.pairs[landmark.colour % palette.pairs.length], face, 0.15);
    const painting = placed(surface, { x: 0, y: -0.43, scale: 0.17 });
    drawMotif(painting, landmark.motif, hazed(palette, colour, distance), face);
  });
}

/** A locked door fills the gap that leads to its cell. */
export function drawDoor(lens: Lens, palette: Palette, span: Span, pair: number): void {
  drawMasonry(lens, palette, span);
  const size = Math.min(0.56, 0.72 * lengthOf(span.side));
  const surface = onSide(lens, span.side);
  lens.within(span, () =>
    drawPiece(surface, { kind: 'door', pair }, { x: 0, y: -0.7 * size }, size, palette),
  );
}

/** What is left of a door that has opened: its frame, a landmark like no other. */
export function drawDoorFrame(lens: Lens, palette: Palette, span: Span, pair: number): void {
  const size = Math.min(0.62, 0.72 * lengthOf(span.side));
  lens.within(span, () =>
    drawDoorway(onSide(lens, span.side), pair, { x: 0, y: -0.7 * size }, size, palette),
  );
}

/** A post stands at each end of a wall, and gives it the thickness that a line lacks. */
export function drawPost(lens: Lens, palette: Palette, point: Point, floor: number): void {
  const foot = lens.project({ ...point, z: floor });
  if (!foot) return;
  const { context } = lens;
  const { x, y, scale } = foot;
  const distance = distanceTo(lens, point);
  const [half, top] = [POST_RADIUS * scale, lens.row(point, WALL_HEIGHT)];
  context.fillStyle = hazed(palette, blend(palette.lit, palette.shade, 0.3), distance);
  context.strokeStyle = hazed(palette, palette.wall, distance);
  context.lineWidth = inkAt(lens, scale);
  context.lineJoin = 'round';
  for (const [reach, from, to] of [
    [half, top, y],
    [1.5 * half, top - 1.1 * half, top + 0.6 * half],
    [1.4 * half, y - 1.6 * half, y + 0.6 * half],
  ]) {
    context.fillRect(x - reach, from, 2 * reach, to - from);
    context.strokeRect(x - reach, from, 2 * reach, to - from);
  }
}

/** A side as a thing to draw on. Its origin is the middle of its foot, and y points down. */
export function onSide(lens: Lens, side: Side): Surface {
  const { points } = side;
  const length = lengthOf(side);
  return lens.plane(({ x, y }) => {
    const along = (x / length + 0.5) * (points.length - 1);
    const piece = clamp(Math.floor(along), 0, points.length - 2);
    return { ...between(points[piece], points[piece + 1], along - piece), z: -y };
  });
}

export function distanceTo({ eye }: Lens, point: Point): number {
  return gap(eye, point);
}

/** The bare wall, with its skirting and its lines of ink. */
function drawMasonry(lens: Lens, palette: Palette, span: Span): { distance: number; face: string } {
  const { side, from, to, room } = span;
  // By the whole side, so that the slices of one wall agree.
  const distance = distanceTo(lens, between(side.points[0], side.points.at(-1)!, 0.5));
  const facing = Math.atan2(to.y - from.y, to.x - from.x) - SUN_ANGLE;
  const stone = blend(palette.shade, palette.lit, Math.sin(facing) ** 2);
  const face = hazed(palette, blend(stone, palette.gloom, room < 0 ? 0.6 : 0), distance);
  const ink = hazed(palette, palette.wall, distance);
  const floor = floorOf(span);
  const [left, right] = [lens.column(span.left), lens.column(span.right)];
  const band = (colour: string, low: number, high: number, inked = false): void => {
    const spread = (point: Point): number =>
      inked ? 0.6 * inkAt(lens, lens.focal / lens.depthOf(point)) : 0;
    canvasSurface(lens.context).fill(colour, (pen) => {
      pen.moveTo(left, lens.row(from, high) - spread(from));
      pen.lineTo(right, lens.row(to, high) - spread(to));
      pen.lineTo(right, lens.row(to, low) + spread(to));
      pen.lineTo(left, lens.row(from, low) + spread(from));
    });
  };
  const draw = (): void => {
    band(face, floor, WALL_HEIGHT);
    band(blend(face, ink, 0.1), floor, floor + 0.09);
    band(ink, floor, floor, true);
    band(ink, WALL_HEIGHT - 0.008, WALL_HEIGHT, true);
  };
  if (span.over) lens.within(span, draw);
  else draw();
  return { distance, face };
}

/** A Greek key along the top of a wall. */
function drawFrieze(surface: Surface, length: number, colour: string): void {
  const count = Math.round(length / 0.1);
  const [step, top, foot] = [length / count, -0.82, -0.75];
  const rise = foot - top;
  surface.stroke({ colour, width: 0.006, cap: 'butt' }, (pen) => {
    pen.moveTo(-length / 2, foot);
    for (let key = 0; key < count; key++) {
      for (const [across, down] of KEY)
        pen.lineTo((key + across) * step - length / 2, top + down * rise);
    }
  });
}

const KEY = [
  [0, 0],
  [0.75, 0],
  [0.75, 0.66],
  [0.5, 0.66],
  [0.5, 0.33],
  [0.25, 0.33],
  [0.25, 1],
  [1, 1],
];

/** The width of a line in pixels, where a unit takes `scale` of them. */
function inkAt({ focal }: Lens, scale: number): number {
  return clamp(INK * scale, 1, INK * focal);
}

function lengthOf({ points }: Side): number {
  const [a, b] = points;
  return gap(a, b) * (points.length - 1);
}
