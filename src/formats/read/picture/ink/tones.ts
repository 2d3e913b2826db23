// From a picture's pixels to one tone a dot, in which walls and floor differ most.
import { blank, quantile, type Mask } from '../../../masks/mask.ts';
import type { Pixels } from '../reading.ts';
import { doubled, flattened, reduced } from './resample.ts';

/** A picture is reduced to about this many dots, as long as its walls stay `LEAST_PITCH` apart. */
const ENOUGH_DOTS = 1.5e6;
const LEAST_PITCH = 9;
const CRAMPED = 13;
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
  const scale = scaleFor(pixels.width * pixels.height, pitch, sample);
  const colours = scale > 1 ? reduced(opaque, scale) : scale < 1 ? doubled(opaque) : opaque;
  return { ...toned(colours, weights), scale, colours, pitch: pitch / scale, thinDark };
}

function scaleFor(area: number, pitch: number, sample: Mask): number {
  // The greys of a small, smoothed picture say where its walls are more finely than its pixels do.
  if (pitch < CRAMPED && 4 * area < 1.5 * ENOUGH_DOTS && new Set(sample.dots).size > 24) return 0.5;
  const wanted = Math.ceil(Math.sqrt(area / ENOUGH_DOTS));
  // In a photograph the finest lines are grain, not walls.
  const least = isGrainy(sample) ? wanted - 1 : 1;
  return Math.max(1, least, Math.min(wanted, Math.floor(pitch / LEAST_PITCH)));
}

/** The tones with their grain smoothed away, which makes a line of pencil or chalk whole. */
export function softened<Toned extends Mask>(tones: Toned): Toned {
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
