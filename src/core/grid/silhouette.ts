import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import { clamp, fitInto, type Box } from './geometry.ts';
import type { Layout } from './layout.ts';

type Pixels = Uint8Array | Uint8ClampedArray;

/** A picture with this share of clear pixels is a cut-out. Rounded corners alone take less. */
const CLEAR_SHARE = 0.05;
/** The least difference from the background, out of 255, that is more than noise. */
const FAINTEST = 24;
/** The share of the figure that may be cropped off each side, so that specks do not count. */
const DUST = 0.0005;
/** How much of a cell the figure must cover. Under a half, to keep thin strokes. */
const COVER = 0.4;

/**
 * By cell: 1 under the figure of a picture, cropped and fitted to the grid. The figure is whatever
 * stands out from a transparent or light background. `rgba` has four bytes a pixel.
 */
export function silhouette(
  rgba: Pixels,
  width: number,
  height: number,
  layout: Layout,
): Uint8Array {
  if (!layout.lattice) throw new InputError(say.recipe.maskNeedsRows('circle'));
  if (rgba.length !== 4 * width * height) {
    throw new InputError(say.recipe.pixelBytes(width, height));
  }
  const ink = new Ink(strengths(rgba), width, height);
  const fit = fitInto(layout, ink.bounds());
  // Rounded outwards where pixels are larger than cells, so that a cell always has one.
  const reach = Math.max(0.5, layout.inradius * fit.scale);
  const cells = new Uint8Array(layout.size);
  for (let cell = 0; cell < layout.size; cell++) {
    const centre = layout.centre(cell);
    const x = fit.x + centre.x * fit.scale;
    const y = fit.y + centre.y * fit.scale;
    const left = Math.round(x - reach);
    const top = Math.round(y - reach);
    const right = Math.round(x + reach);
    const bottom = Math.round(y + reach);
    const inked = ink.within(left, top, right, bottom);
    if (inked > COVER * (right - left) * (bottom - top)) cells[cell] = 1;
  }
  return cells;
}

/** By pixel: how far it stands out from the background, from 0 to 255. */
function strengths(rgba: Pixels): Uint8Array {
  const strength = new Uint8Array(rgba.length / 4).map((_, pixel) => rgba[4 * pixel + 3]);
  const clear = strength.reduce((count, alpha) => count + Number(alpha < FAINTEST), 0);
  if (clear >= CLEAR_SHARE * strength.length) return strength;
  const [red, green, blue] = paperColour(rgba);
  return strength.map((alpha, pixel) => {
    const difference = Math.max(
      Math.abs(rgba[4 * pixel] - red),
      Math.abs(rgba[4 * pixel + 1] - green),
      Math.abs(rgba[4 * pixel + 2] - blue),
    );
    return (difference * alpha) / 255;
  });
}

/** The mean colour of the pixels that are lighter than average. */
function paperColour(rgba: Pixels): number[] {
  const lightness = (at: number): number => 3 * rgba[at] + 6 * rgba[at + 1] + rgba[at + 2];
  let total = 0;
  for (let at = 0; at < rgba.length; at += 4) total += lightness(at);
  const average = total / (rgba.length / 4);
  const sums = [0, 0, 0];
  let count = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    if (lightness(at) < average) continue;
    for (let channel = 0; channel < 3; channel++) sums[channel] += rgba[at + channel];
    count++;
  }
  return sums.map((sum) => sum / count);
}

/** The strength that best parts figure from background: the classes lie farthest apart (Otsu). */
function threshold(strength: Uint8Array): number {
  const counts = new Float64Array(256);
  for (const value of strength) counts[value]++;
  const total = counts.reduce((sum, count, value) => sum + count * value, 0);
  let [best, widest, weak, weakTotal] = [FAINTEST, 0, 0, 0];
  for (let value = 0; value < 255; value++) {
    weak += counts[value];
    weakTotal += counts[value] * value;
    const strong = strength.length - weak;
    const gap = (total - weakTotal) / strong - weakTotal / weak;
    const spread = weak * strong * gap * gap;
    if (value >= FAINTEST && spread > widest) [best, widest] = [value, spread];
  }
  return best;
}

/** Counts the pixels of the figure in any rectangle at once, from a table of running sums. */
class Ink {
  private readonly sums: Uint32Array;
  private readonly width: number;
  private readonly height: number;

  constructor(strength: Uint8Array, width: number, height: number) {
    const least = threshold(strength);
    this.width = width;
    this.height = height;
    this.sums = new Uint32Array((width + 1) * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0, inRow = 0; x < width; x++) {
        if (strength[y * width + x] > least) inRow++;
        const above = y * (width + 1) + x + 1;
        this.sums[above + width + 1] = this.sums[above] + inRow;
      }
    }
  }

  within(left: number, top: number, right: number, bottom: number): number {
    const upToRight = this.before(right, bottom) - this.before(right, top);
    return upToRight - this.before(left, bottom) + this.before(left, top);
  }

  bounds(): Box {
    const { width, height } = this;
    const total = this.before(width, height);
    if (total === 0) {
      throw new InputError(say.recipe.noFigure());
    }
    const extent = (inkBefore: (line: number) => number): number[] => {
      let [first, end] = [0, 0];
      while (inkBefore(first + 1) <= DUST * total) first++;
      while (inkBefore(end) < (1 - DUST) * total) end++;
      return [first, end];
    };
    const [left, right] = extent((x) => this.before(x, height));
    const [top, bottom] = extent((y) => this.before(width, y));
    return { left, top, right, bottom };
  }

  /** The ink above and to the left of a point. */
  private before(x: number, y: number): number {
    return this.sums[clamp(y, 0, this.height) * (this.width + 1) + clamp(x, 0, this.width)];
  }
}
