import type { DecodedPng } from 'fast-png';
import { InputError } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import { decodePng } from './png.ts';
import type { TileMap } from '../tiles.ts';

const [DARK, LIGHT, NEITHER] = [0, 1, 2];
/** Out of 255: no channel of a wall is brighter than this, and none of floor is as far from white. */
const TOLERANCE = 100;

/** A black-and-white PNG as one tile a pixel. What is transparent counts as white. */
export function readPixels(file: Uint8Array): TileMap {
  const { width, height, passes } = decodePng(file);
  const floor = new Uint8Array(width * height);
  for (const { left, top, across, down, image } of passes) {
    const shader = image.channels === 1 ? shadeSamples : shadeColours;
    const table = image.channels === 1 ? sampleShades(image) : channelShades();
    for (let row = 0; row < image.height; row++) {
      shader(image, table, row, floor.subarray((top + row * down) * width + left), across);
    }
  }
  const odd = floor.indexOf(NEITHER);
  if (odd >= 0) {
    const pixel = `${odd % width},${Math.floor(odd / width)}`;
    throw new InputError(say.reading.greyPixel(pixel));
  }
  return { columns: width, rows: height, floor };
}

/** Writes the shades of one row of a grey or palette picture, `step` apart. */
function shadeSamples(
  { data, width, depth }: DecodedPng,
  table: Uint8Array,
  row: number,
  shades: Uint8Array,
  step: number,
): void {
  const bits = Math.min(depth, 8);
  const most = table.length - 1;
  let at = row * Math.ceil((width * bits) / 8);
  for (let to = 0, end = width * step; to < end; at++) {
    const samples = data[at];
    for (let shift = 8 - bits; shift >= 0 && to < end; shift -= bits, to += step) {
      shades[to] = table[(samples >> shift) & most];
    }
  }
}

/** The same for a picture with several channels. */
function shadeColours(
  { data, width, depth, channels, transparency }: DecodedPng,
  table: Uint8Array,
  row: number,
  shades: Uint8Array,
  step: number,
): void {
  const shift = depth - 8;
  const next = channels > 2 ? 1 : 0;
  const [clearRed, clearGreen, clearBlue] = transparency ?? [-1, -1, -1];
  for (let column = 0, at = row * width * channels; column < width; column++, at += channels) {
    const red = data[at];
    const green = data[at + next];
    const blue = data[at + 2 * next];
    const clear = red === clearRed && green === clearGreen && blue === clearBlue;
    const alpha = channels !== 3 ? data[at + channels - 1] >> shift : clear ? 0 : 255;
    const first = alpha << 8;
    shades[column * step] = agreed(
      table[first + (red >> shift)],
      table[first + (green >> shift)],
      table[first + (blue >> shift)],
    );
  }
}

/** By sample of a grey or palette picture: its shade. */
function sampleShades({ depth, palette, transparency }: DecodedPng): Uint8Array {
  const most = (1 << depth) - 1;
  return new Uint8Array(most + 1).map((_, sample) => {
    if (sample === transparency?.[0]) return LIGHT;
    if (!palette) return shade((sample * 255) / most, 255);
    const [red, green, blue, alpha = 255] = palette[sample] ?? [128, 128, 128];
    return agreed(shade(red, alpha), shade(green, alpha), shade(blue, alpha));
  });
}

/** By `alpha * 256 + value`: the shade of one channel. */
function channelShades(): Uint8Array {
  return new Uint8Array(1 << 16).map((_, at) => shade(at & 255, at >> 8));
}

function shade(value: number, alpha: number): number {
  // Ink is how far a channel is from white, once laid on white paper.
  const ink = ((255 - value) * alpha) / 255;
  return ink <= TOLERANCE ? LIGHT : ink >= 255 - TOLERANCE ? DARK : NEITHER;
}

function agreed(red: number, green: number, blue: number): number {
  return red === green && green === blue ? red : NEITHER;
}
