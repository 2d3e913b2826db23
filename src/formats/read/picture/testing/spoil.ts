// What screens, cameras and the web do to a picture.
import { decode, encode } from 'jpeg-js';
import type { Random } from '../../../../core/random.ts';
import type { Pixels, Projection } from '../reading.ts';
import { chain, inverse, project, stretch, turn } from '../ruled/projection.ts';
import { blank, type Colour } from './canvas.ts';

export interface View {
  readonly scale?: number;
  readonly degrees?: number;
  /** How much farther away the right and the bottom edge are than the opposite ones, as shares. */
  readonly tilt?: readonly [number, number];
  /** How far the paper's middle bulges, in pixels. */
  readonly bend?: number;
  /** What lies round the paper. */
  readonly table: Colour;
}

/** The picture from another place, and where its points went, bending aside. */
export function viewed(pixels: Pixels, view: View): { pixels: Pixels; map: Projection } {
  const { width, height, data } = pixels;
  const { scale = 1, degrees = 0, tilt = [0, 0], bend = 0, table } = view;
  const moved = chain(
    stretch(1, 1, -width / 2, -height / 2),
    [1, 0, 0, 0, 1, 0, tilt[0] / width, tilt[1] / height, 1],
    turn((degrees * Math.PI) / 180),
    stretch(scale),
  );
  const corners = [0, height].flatMap((y) => [0, width].map((x) => project(moved, { x, y })));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const map = chain(moved, stretch(1, 1, -Math.min(...xs), -Math.min(...ys)));
  const [wide, high] = [xs, ys].map((all) => Math.round(Math.max(...all) - Math.min(...all)));
  const seen = blank(wide, high, table);
  const [a, b, c, d, e, f, g, h, i] = inverse(map);
  for (let y = 0.5, to = 0; y < high; y++) {
    for (let x = 0.5; x < wide; x++, to += 4) {
      const depth = g * x + h * y + i;
      const u = (a * x + b * y + c) / depth;
      const v = (d * x + e * y + f) / depth + (4 * bend * u * (width - u)) / width ** 2;
      if (u < 0 || v < 0 || u > width || v > height) continue;
      const left = Math.max(0, Math.min(width - 2, Math.floor(u - 0.5)));
      const top = Math.max(0, Math.min(height - 2, Math.floor(v - 0.5)));
      const [right, low] = [u - 0.5 - left, v - 0.5 - top];
      for (let part = 0, at = (top * width + left) * 4; part < 3; part++, at++) {
        const under = at + 4 * width;
        const upper = data[at] + (data[at + 4] - data[at]) * right;
        const lower = data[under] + (data[under + 4] - data[under]) * right;
        seen.data[to + part] = upper + (lower - upper) * low;
      }
    }
  }
  return { pixels: seen, map };
}

/** Each pass spreads a pixel over its eight neighbours. */
export function blurred(pixels: Pixels, passes = 1): Pixels {
  let { data } = pixels;
  for (let pass = 0; pass < 2 * passes; pass++) {
    const [from, step] = [data, pass % 2 ? 4 * pixels.width : 4];
    data = new Uint8ClampedArray(from);
    for (let at = step; at < from.length - step; at++) {
      data[at] = (from[at - step] + 2 * from[at] + from[at + step]) >> 2;
    }
  }
  return { ...pixels, data };
}

export function asJpeg(pixels: Pixels, quality: number): Pixels {
  return decode(encode(pixels, quality).data, { useTArray: true });
}

function shaded(pixels: Pixels, shade: (value: number, x: number, y: number) => number): Pixels {
  const { width, height } = pixels;
  const data = new Uint8ClampedArray(pixels.data);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      for (let part = 0; part < 3; part++, at++) data[at] = shade(data[at], x / width, y / height);
    }
  }
  return { width, height, data };
}

export function inverted(pixels: Pixels): Pixels {
  return shaded(pixels, (value) => 255 - value);
}

export function noisy(pixels: Pixels, strength: number, random: Random): Pixels {
  return shaded(pixels, (value) => value + random.below(2 * strength + 1) - strength);
}

/** Light that falls off to one side, and the soft edge of a hand's shadow, which takes `depth` of it. */
export function shadowed(pixels: Pixels, depth: number, random: Random): Pixels {
  const angle = random.below(628) / 100;
  const [cos, sin, edge] = [Math.cos(angle), Math.sin(angle), random.below(50) / 100 - 0.25];
  return shaded(pixels, (value, x, y) => {
    const along = (x - 0.5) * cos + (y - 0.5) * sin - edge;
    return value * (0.92 - 0.15 * x * y) * (1 - depth * Math.max(0, Math.min(1, along * 10)));
  });
}
