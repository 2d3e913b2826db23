import { encode } from 'fast-png';
import { between, clamp, type Pen, type Point } from '../../../core/grid/geometry.ts';
import { traceDisc } from '../../../draw/surface.ts';
import { themes } from '../../../draw/themes.ts';
import type { Pixels } from '../../read/picture/reading.ts';
import { FULL } from './coverage.ts';
import type { Size } from './paper.ts';
import { pixelSurface } from './raster.ts';

const SAMPLES = 200;
/** Out of 255: a change in brightness that is taken for a wall. */
const CONTRAST = 48;

/** Draws a route on a picture as a red thread, from a knot to a target, and gives a PNG file. */
export function drawRoute(pixels: Pixels, route: readonly Point[]): Uint8Array<ArrayBuffer> {
  const { width, height } = pixels;
  const data = onWhite(pixels);
  if (route.length > 0) {
    const { thread, goal } = themes.light;
    const corridor = corridorAlong(route, data, pixels);
    const thickness = Math.max(1, Math.min(0.35 * corridor, Math.max(width, height) / 100));
    const radius = Math.max(0.5, Math.min(1.3 * thickness, corridor / 2));
    const overlay = pixelSurface(pixels, (ink) => (pixel, level) => {
      for (let channel = 0, at = 3 * pixel; channel < 3; channel++, at++) {
        data[at] += Math.round(((ink[channel] - data[at]) * level) / FULL);
      }
    });
    overlay.stroke({ colour: thread, width: thickness }, (pen) =>
      traceRounded(pen, route, corridor < 3 ? 0 : corridor / 2),
    );
    overlay.fill(thread, (pen) => traceDisc(pen, route[0], radius));
    overlay.fill(goal, (pen) => traceDisc(pen, route.at(-1)!, radius));
    if (radius > 3) overlay.fill('#ffffff', (pen) => traceDisc(pen, route.at(-1)!, 0.45 * radius));
  }
  // The encoder's types leave open what kind of buffer it makes.
  const image = { width, height, channels: 3, data };
  return encode(image, { zlib: { level: 1 } }) as Uint8Array<ArrayBuffer>;
}

/** Each corner becomes a curve that begins at most `reach` before it. */
function traceRounded(pen: Pen, route: readonly Point[], reach: number): void {
  const towards = (from: Point, to = from): Point =>
    between(from, to, reach / Math.max(1, 2 * reach, Math.hypot(to.x - from.x, to.y - from.y)));
  pen.moveTo(route[0].x, route[0].y);
  for (const [at, corner] of route.entries()) {
    const [before, after] = [towards(corner, route[at - 1]), towards(corner, route[at + 1])];
    pen.lineTo(before.x, before.y);
    pen.quadraticCurveTo(corner.x, corner.y, after.x, after.y);
  }
}

/** Red, green and blue, as the picture shows on white paper. */
function onWhite({ width, height, data }: Pixels): Uint8Array {
  const colours = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; from < data.length; from += 4) {
    const alpha = data[from + 3] / 255;
    for (let channel = 0; channel < 3; channel++) {
      colours[to++] = 255.5 - (255 - data[from + channel]) * alpha;
    }
  }
  return colours;
}

/** The usual room between the walls on either side of a route, in pixels. */
function corridorAlong(
  route: readonly Point[],
  colours: Uint8Array,
  { width, height }: Size,
): number {
  const brightness = (x: number, y: number): number => {
    const at = 3 * (y * width + x);
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside ? (colours[at] + colours[at + 1] + colours[at + 2]) / 3 : NaN;
  };
  const rooms = Array.from({ length: SAMPLES }, (_, sample) => {
    const point = route[Math.floor((sample * route.length) / SAMPLES)];
    const x = clamp(Math.floor(point.x), 0, width - 1);
    const y = clamp(Math.floor(point.y), 0, height - 1);
    const floor = brightness(x, y);
    const reach = (across: number, down: number): number => {
      let steps = 1;
      while (Math.abs(brightness(x + steps * across, y + steps * down) - floor) < CONTRAST) steps++;
      return steps;
    };
    return Math.min(reach(1, 0) + reach(-1, 0), reach(0, 1) + reach(0, -1)) - 1;
  });
  return rooms.sort((one, other) => one - other)[SAMPLES / 2];
}
