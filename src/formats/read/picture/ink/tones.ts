// From a picture's pixels to one tone a dot, in which walls and floor differ most.
import type { Pixels } from '../reading.ts';
import { blank, quantile, type Mask } from './mask.ts';

/** A picture is reduced to about this many dots, as long as its walls stay `LEAST_PITCH` apart. */
const ENOUGH_DOTS = 1.5e6;
const LEAST_PITCH = 9;
const SAMPLED_ROWS = 96;

export interface Tones extends Mask {
  /** Pixels a dot. */
  readonly scale: number;
  /** Opaque, a pixel for each dot. */
  readonly colours: Pixels;
  /** Roughly how many dots lie between one line and the next. */
  readonly pitch: number;
  /** Whether the dark lines are the thinner ones. */
  readonly thinDark: boolean;
}

export function tonesOf(pixels: Pixels): Tones {
  const opaque = flattened(pixels);
  const rows = sampleRows(opaque);
  const weights = contrastWeights(rows);
  const sample = toned(rows, weights);
  const { pitch, thinDark } = rhythmOf(sample);
  const wanted = Math.ceil(Math.sqrt((pixels.width * pixels.height) / ENOUGH_DOTS));
  // In a photograph the finest lines are grain, not walls.
  const least = isGrainy(sample) ? wanted - 1 : 1;
  const scale = Math.max(1, least, Math.min(wanted, Math.floor(pitch / LEAST_PITCH)));
  const colours = scale > 1 ? reduced(opaque, scale) : opaque;
  return { ...toned(colours, weights), scale, colours, pitch: pitch / scale, thinDark };
}

/** The tones with their grain smoothed away, which makes a line of pencil or chalk whole. */
export function softened(tones: Tones): Tones {
  let { dots } = tones;
  for (const step of [1, tones.width, 1, tones.width]) {
    const from = dots;
    dots = from.slice();
    for (let dot = step; dot < dots.length - step; dot++) {
      dots[dot] = (from[dot - step] + 2 * from[dot] + from[dot + step] + 2) >> 2;
    }
  }
  return { ...tones, dots };
}

export function isGrainy({ dots }: Mask): boolean {
  let ripples = 0;
  for (let dot = 1; dot < dots.length; dot++) {
    const change = Math.abs(dots[dot] - dots[dot - 1]);
    if (change > 0 && change < 16) ripples++;
  }
  return ripples > dots.length / 4;
}

/** Lays the picture on white, or on black if all that it shows is light. */
function flattened(pixels: Pixels): Pixels {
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
  return { ...pixels, data: flat };
}

function sampleRows({ width, height, data }: Pixels): Pixels {
  const count = Math.min(height, SAMPLED_ROWS);
  const rows = new Uint8Array(4 * width * count);
  for (let row = 0; row < count; row++) {
    const start = 4 * width * Math.floor(((row + 0.5) * height) / count);
    rows.set(data.subarray(start, start + 4 * width), 4 * width * row);
  }
  return { width, height: count, data: rows };
}

/** How red, green and blue change together at edges, so that yellow on white shows as well as black. */
function contrastWeights({ data }: Pixels): number[] {
  let [red, green, blue] = [1, 1, 1];
  for (let at = 12; at < data.length; at += 4) {
    const r = data[at] - data[at - 12];
    const g = data[at + 1] - data[at - 11];
    const b = data[at + 2] - data[at - 10];
    const change = r + 1.5 * g + b;
    red += r * change;
    green += g * change;
    blue += b * change;
  }
  const sum = Math.abs(red) + Math.abs(green) + Math.abs(blue);
  return [red, green, blue].map((weight) => Math.round((256 * weight) / sum));
}

function toned(pixels: Pixels, [red, green, blue]: readonly number[]): Mask {
  const { data } = pixels;
  const mask = blank(pixels);
  const { dots } = mask;
  const lift = -255 * (Math.min(0, red) + Math.min(0, green) + Math.min(0, blue));
  for (let dot = 0, at = 0; dot < dots.length; dot++, at += 4) {
    const tone = (lift + red * data[at] + green * data[at + 1] + blue * data[at + 2]) >> 8;
    dots[dot] = Math.min(255, tone);
  }
  return mask;
}

/** Follows each row from one dark line to the next. */
function rhythmOf({ width, height, dots }: Mask): { pitch: number; thinDark: boolean } {
  const sorted = dots.toSorted();
  const rim = Math.floor(dots.length / 500);
  const swing = Math.max(16, (sorted[dots.length - 1 - rim] - sorted[rim]) / 4);
  const pitches: number[] = [];
  let votes = 0;
  for (let y = 0; y < height; y++) {
    const row = dots.subarray(y * width, (y + 1) * width);
    let [line, low, high, falling] = [-1, 0, 0, false];
    for (let x = 0; x < width; x++) {
      if (!falling) {
        if (row[x] > row[high]) high = x;
        if (row[x] < row[high] - swing) [falling, low] = [true, x];
      } else if (row[x] < row[low]) low = x;
      else if (row[x] > row[low] + swing) {
        if (line >= 0) {
          pitches.push(low - line);
          const mean = row.subarray(line, low).reduce((sum, tone) => sum + tone) / (low - line);
          votes += Math.sign(2 * mean - row[high] - row[low]);
        }
        [line, high, falling] = [low, x, false];
      }
    }
  }
  return { pitch: quantile(pitches) || width, thinDark: votes >= -pitches.length / 3 };
}

/** Averages squares of pixels. A hairline grows paler by that, but stays whole. */
function reduced({ width, height, data }: Pixels, scale: number): Pixels {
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
