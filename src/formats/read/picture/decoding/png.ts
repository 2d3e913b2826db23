import type { DecodedPng } from 'fast-png';
import type { Pixels } from '../reading.ts';
import type { PictureHeader } from './header.ts';
import { decodePasses } from './png-passes.ts';
import { wordsOf } from './upright.ts';

/** Writes one row of a pass as red, green, blue and alpha, from `first` in steps of `step` pixels. */
type RowWriter = (row: number, first: number, step: number) => void;

export function decode(file: Uint8Array, { width, height }: PictureHeader): Pixels {
  const passes = decodePasses(file, width, height);
  const pixels = { width, height, data: new Uint8Array(width * height * 4) };
  for (const { left, top, across, down, image } of passes) {
    const write = (image.channels === 1 ? sampleWriter : channelWriter)(image, pixels);
    for (let row = 0; row < image.height; row++) {
      write(row, (top + row * down) * width + left, across);
    }
  }
  return pixels;
}

/** For a grey or palette picture, whose samples may be several to a byte. */
function sampleWriter(image: DecodedPng, pixels: Pixels): RowWriter {
  const { data, width, depth, palette, transparency } = image;
  const most = (1 << depth) - 1;
  const table = new Uint8Array(4 * (most + 1));
  for (let sample = 0; sample <= most; sample++) {
    const grey = palette ? 128 : (sample * 255) / most;
    const [red, green, blue, alpha = 255] = palette?.[sample] ?? [grey, grey, grey];
    table.set([red, green, blue, sample === transparency?.[0] ? 0 : alpha], 4 * sample);
  }
  const [colours, words] = [new Uint32Array(table.buffer), wordsOf(pixels)];
  const bits = Math.min(depth, 8);
  return (row, first, step) => {
    const start = row * Math.ceil((width * bits) / 8);
    for (let x = 0, bit = 0; x < width; x++, bit += bits) {
      words[first + x * step] =
        colours[(data[start + (bit >> 3)] >> (8 - bits - (bit & 7))) & most];
    }
  };
}

function channelWriter(image: DecodedPng, { data: bytes }: Pixels): RowWriter {
  const { data, width, depth, channels, transparency } = image;
  const shift = depth - 8;
  const next = channels > 2 ? 1 : 0;
  const [clearRed, clearGreen, clearBlue] = transparency ?? [-1, -1, -1];
  return (row, first, step) => {
    let at = row * width * channels;
    for (let to = 4 * first, end = to + 4 * width * step; to < end; to += 4 * step) {
      const red = data[at];
      const green = data[at + next];
      const blue = data[at + 2 * next];
      const clear = red === clearRed && green === clearGreen && blue === clearBlue;
      bytes[to] = red >> shift;
      bytes[to + 1] = green >> shift;
      bytes[to + 2] = blue >> shift;
      bytes[to + 3] = channels !== 3 ? data[at + channels - 1] >> shift : clear ? 0 : 255;
      at += channels;
    }
  };
}
