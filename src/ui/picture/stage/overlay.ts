import { between, clamp, type Pen, type Point } from '../../../core/grid/geometry.ts';
import { canvasSurface } from '../../../draw/canvas.ts';
import { traceDisc, type Surface } from '../../../draw/surface.ts';
import { themes } from '../../../draw/themes.ts';
import type { PictureReading } from '../../../formats/read/picture/reading.ts';
import { modeIf } from '../../../store/mode.ts';
import { withCorrections } from '../../../store/picture/correcting.ts';
import type { State } from '../../../store/state.ts';
import { groundOf } from './ground.ts';
import { paintFlood, paintWalls } from './layers.ts';

/** A picture does not change with the theme, so nor does what is drawn on it. */
const INKS = themes.light;
const WHITE = '#ffffff';
/** How much the original is faded, so that the reading stands out on any colour. */
const VEIL = 0.45;
/** What sizes the thread of a maze that has no cells to count. */
const USUAL_CELLS = 35 * 35;

/** Paints the picture and all that lies over it, in its own pixels. `dot` is one CSS pixel there. */
export function paintOverlay(
  context: CanvasRenderingContext2D,
  image: ImageBitmap,
  state: State,
  dot: number,
): void {
  const { reading, showsWalls, showsRoute } = state.picture!;
  const { solving, draft, cursor, unread } = modeIf('picture', state.mode)!;
  const { width, height, route, flood } = reading;
  const surface = canvasSurface(context);
  const ground = groundOf(image);
  const cover = (alpha: number): void => {
    context.globalAlpha = alpha;
    context.fillStyle = ground.paper;
    context.fillRect(0, 0, width, height);
    context.globalAlpha = 1;
  };
  // A small picture is shown as the squares that it is made of.
  context.imageSmoothingEnabled = dot > 1 / 3;
  context.imageSmoothingQuality = 'high';
  cover(1);
  context.drawImage(image, 0, 0, width, height);
  if (showsWalls) cover(VEIL);
  // Without a way, the search stays in sight: it shows how far the start reaches.
  if (flood && showsRoute && (solving || !route)) {
    context.globalAlpha = 1 - (solving?.thread ?? 0) ** 2;
    paintFlood(context, flood, solving?.search ?? 1);
    context.globalAlpha = 1;
  }
  if (showsWalls) paintWalls(context, reading, ground.guide, dot);

  const said = withCorrections(state, draft);
  context.globalAlpha = 0.8;
  for (const { makes, points, radius } of said.touches!) {
    const colour = makes === 'wall' ? INKS.pairs[1] : INKS.found;
    surface.stroke({ colour, width: 2 * radius }, (pen) => traceLine(pen, points));
  }
  context.globalAlpha = 1;
  if (route && showsRoute && solving?.thread !== 0) {
    drawThread(context, firstPart(route, solving?.thread ?? 1), reading, dot);
  }
  for (const spot of showsWalls ? pixelsNamedIn(reading.doubts) : []) {
    const trace = (pen: Pen): void => traceDisc(pen, spot, 18 * dot);
    surface.stroke({ colour: WHITE, width: 6 * dot }, trace);
    surface.stroke({ colour: INKS.pairs[0], width: 3 * dot }, trace);
  }
  // An end stays where it was put until the reading has said where it belongs.
  const { from, to } = { ...reading, ...(unread ? said : draft) };
  if (from) drawStart(surface, from, dot);
  if (to) drawGoal(surface, to, dot);
  if (cursor) drawCursor(surface, cursor, dot);
}

/** Nobody can find a pixel by its numbers, so those that the doubts name are ringed. */
function pixelsNamedIn(doubts: PictureReading['doubts']): Point[] {
  return doubts
    .flatMap(({ values }) => values)
    .filter((value): value is string => typeof value === 'string' && /^\d+,\d+$/.test(value))
    .map((pixel) => pixel.split(',').map(Number))
    .map(([x, y]) => ({ x, y }));
}

/** A proposal is dashed. */
function drawThread(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  { width, height, ruled, doubts }: PictureReading,
  dot: number,
): void {
  const cell = Math.sqrt((width * height) / (ruled?.maze.grid.size ?? USUAL_CELLS));
  const thickness = clamp(0.25 * cell, 1.5 * dot, 5 * dot);
  const surface = canvasSurface(context);
  // On cells this small, neither bends nor a white edge would show.
  const fine = cell < 3 * dot;
  const trace = (pen: Pen): void => (ruled && !fine ? traceRounded : traceLine)(pen, points);
  if (!fine) surface.stroke({ colour: WHITE, width: 1.5 * thickness }, trace);
  if (doubts.length > 0) context.setLineDash([1.5 * thickness, 2.2 * thickness]);
  surface.stroke({ colour: INKS.thread, width: thickness }, trace);
  context.setLineDash([]);
}

function drawStart(surface: Surface, centre: Point, dot: number): void {
  surface.fill(WHITE, (pen) => traceDisc(pen, centre, 9 * dot));
  surface.fill(INKS.thread, (pen) => traceDisc(pen, centre, 7 * dot));
}

function drawGoal(surface: Surface, centre: Point, dot: number): void {
  for (const [ring, radius] of [10, 8.5, 6, 3].entries()) {
    surface.fill(ring % 2 ? INKS.goal : WHITE, (pen) => traceDisc(pen, centre, radius * dot));
  }
}

function drawCursor(surface: Surface, { x, y }: Point, dot: number): void {
  const trace = (pen: Pen): void => {
    for (const [across, down] of [-dot, dot].flatMap((step) => [
      [step, 0],
      [0, step],
    ])) {
      pen.moveTo(x + 5 * across, y + 5 * down);
      pen.lineTo(x + 15 * across, y + 15 * down);
    }
  };
  surface.stroke({ colour: WHITE, width: 5 * dot }, trace);
  surface.stroke({ colour: INKS.wall, width: 2 * dot }, trace);
}

function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.moveTo(points[0].x, points[0].y);
  // The first point comes again, so that one point alone is a dot.
  for (const { x, y } of points) pen.lineTo(x, y);
}

/** From cell to cell, bending round each centre as the thread does in any maze. */
function traceRounded(pen: Pen, points: readonly Point[]): void {
  pen.moveTo(points[0].x, points[0].y);
  for (const [at, centre] of points.entries()) {
    const { x, y } = between(centre, points[at + 1] ?? centre, 0.5);
    pen.quadraticCurveTo(centre.x, centre.y, x, y);
  }
}

/** A share of a line's length, from its beginning. */
function firstPart(points: readonly Point[], share: number): readonly Point[] {
  if (share === 1) return points;
  const steps = points
    .slice(1)
    .map(({ x, y }, at) => Math.hypot(x - points[at].x, y - points[at].y));
  let left = share * steps.reduce((sum, step) => sum + step, 0);
  for (const [at, step] of steps.entries()) {
    if (left < step)
      return [...points.slice(0, at + 1), between(points[at], points[at + 1], left / step)];
    left -= step;
  }
  return points;
}
