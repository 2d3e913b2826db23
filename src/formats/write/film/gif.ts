// Its main file is CommonJS, whose exports Node and bundlers see differently.
import { GIFEncoder, nearestColorIndex, quantize, type Palette } from 'gifenc/dist/gifenc.esm.js';
import type { Box } from '../../../core/grid/geometry.ts';
import type { Size } from '../picture/paper.ts';

/** The palette's last place stands for a pixel that has not changed. */
const UNCHANGED = 255;
const EXACT_COLOURS = 128;
const KEEP_FRAME = 1;
/** A frame's place follows the 8 bytes of its timing, and the one that opens its picture. */
const PLACE_IN_FRAME = 9;

/** Writes an animated GIF from frames of RGBA words, keeping only the last one in memory. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly size: Size;
  private readonly palette: Palette;
  private readonly indexOf = new Map<number, number>();
  private before?: Uint32Array;

  /** All frames share one palette, which is made from `samples`. */
  constructor(size: Size, samples: readonly Uint32Array[]) {
    this.size = size;
    this.palette = paletteOf(samples);
  }

  add(pixels: Uint32Array, milliseconds: number): void {
    const { before, palette, size, encoder } = this;
    const { left, top, right, bottom } = changedBox(pixels, before, size);
    const indexes = new Uint8Array((right - left) * (bottom - top)).fill(UNCHANGED);
    for (let y = top, to = 0; y < bottom; y++) {
      for (let at = y * size.width + left, end = at + right - left; at < end; at++, to++) {
        if (!before || pixels[at] !== before[at]) indexes[to] = this.nearest(pixels[at]);
      }
    }
    const start = encoder.bytesView().length;
    encoder.writeFrame(indexes, right - left, bottom - top, {
      palette: before
        ? undefined
        : Array.from({ length: 256 }, (_, at) => palette[at] ?? [0, 0, 0]),
      delay: milliseconds,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    // gifenc puts every frame at the top left.
    if (before) encoder.bytesView().set([left, left >> 8, top, top >> 8], start + PLACE_IN_FRAME);
    this.before = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private nearest(pixel: number): number {
    let index = this.indexOf.get(pixel);
    if (index === undefined) {
      index = nearestColorIndex(this.palette, channels(pixel));
      this.indexOf.set(pixel, index);
    }
    return index;
  }
}

/** The least box round what differs from the frame before. A frame needs one pixel at least. */
function changedBox(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  { width, height }: Size,
): Box {
  if (!before) return { left: 0, top: 0, right: width, bottom: height };
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (pixels[at] === before[at]) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
  }
  return box.bottom > 0 ? box : { left: 0, top: 0, right: 1, bottom: 1 };
}

/** The commonest colours stay exact, as a quantizer would blur pale washes into the paper. */
function paletteOf(samples: readonly Uint32Array[]): Palette {
  const counts = new Map<number, number>();
  for (const pixels of samples) {
    for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  if (colours.length <= UNCHANGED) return colours.map(channels);
  const rare = new Uint8Array(Uint32Array.from(colours.slice(EXACT_COLOURS)).buffer);
  return [
    ...colours.slice(0, EXACT_COLOURS).map(channels),
    ...quantize(rare, UNCHANGED - EXACT_COLOURS),
  ];
}

function channels(pixel: number): number[] {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}
