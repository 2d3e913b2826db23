import { clamp } from '../../../../core/grid/geometry.ts';
import type { Pixels } from '../reading.ts';

/** Lays the picture on white, or on black if all that it shows is light. */
export function flattened(pixels: Pixels): Pixels {
  const { data } = pixels;
  let first = 3;
  while (first < data.length && data[first] === 255) first += 4;
  if (first >= data.length) return pixels;
  let shown = 0;
  let dark = 0;
  for (let at = 0; at < data.length; at += 4) {
    shown += data[at + 3];
    if (data[at] + data[at + 1] + data[at + 2] < 560) dark += data[at + 3];
  }
  const ground = dark < 0.03 * shown ? 0 : 255;
  const flat = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) {
    flat[at] = ground + ((data[at] - ground) * data[at | 3]) / 255;
  }
  return { width: pixels.width, height: pixels.height, data: flat };
}

/** Averages squares of pixels. A hairline grows paler by that, but stays whole. */
export function reduced({ width, height, data }: Pixels, scale: number): Pixels {
  const small = { width: Math.ceil(width / scale), height: Math.ceil(height / scale) };
  const means = new Uint8Array(4 * small.width * small.height);
  for (let top = 0, to = 0; top < height; top += scale) {
    const bottom = Math.min(height, top + scale);
    for (let left = 0; left < width; left += scale, to += 4) {
      const across = Math.min(scale, width - left);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = top; y < bottom; y++) {
        for (let at = 4 * (y * width + left), end = at + 4 * across; at < end; at += 4) {
          red += data[at];
          green += data[at + 1];
          blue += data[at + 2];
        }
      }
      const count = across * (bottom - top);
      means[to] = red / count;
      means[to + 1] = green / count;
      means[to + 2] = blue / count;
    }
  }
  return { ...small, data: means };
}

/** Twice as wide and high, each new pixel blended from the four nearest. */
export function doubled({ width, height, data }: Pixels): Pixels {
  const blends = new Uint8Array(4 * data.length);
  const beside = (half: number, size: number): number =>
    clamp((half >> 1) + (half & 1 ? 1 : -1), 0, size - 1);
  for (let y = 0, to = 0; y < 2 * height; y++) {
    const [row, otherRow] = [4 * width * (y >> 1), 4 * width * beside(y, height)];
    for (let x = 0; x < 2 * width; x++, to += 4) {
      for (let part = 0; part < 3; part++) {
        const own = 4 * (x >> 1) + part;
        const other = 4 * beside(x, width) + part;
        const near = 3 * data[row + own] + data[row + other];
        blends[to + part] = (3 * near + 3 * data[otherRow + own] + data[otherRow + other]) >> 4;
      }
    }
  }
  return { width: 2 * width, height: 2 * height, data: blends };
}
