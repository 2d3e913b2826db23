// Its main file is CommonJS, whose exports Node and bundlers see differently.
import { GIFEncoder, nearestColorIndex, quantize, type Palette } from 'gifenc/dist/gifenc.esm.js';
import type { Size } from '../picture/paper.ts';

/** The palette's last place stands for a pixel that has not changed. */
const UNCHANGED = 255;
const EXACT_COLOURS = 128;
const KEEP_FRAME = 1;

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
    const { before, palette, size } = this;
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      if (!before || pixels[at] !== before[at]) indexes[at] = this.nearest(pixels[at]);
    }
    this.encoder.writeFrame(indexes, size.width, size.height, {
      palette: before
        ? undefined
        : Array.from({ length: 256 }, (_, at) => palette[at] ?? [0, 0, 0]),
      delay: milliseconds,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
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
