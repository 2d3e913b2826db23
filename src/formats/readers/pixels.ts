import type { DecodedPng } from 'fast-png';
import { InputError } from '../../core/errors.ts';
import { decodePng } from './png.ts';
import type { Tiles } from './tiles.ts';

const [DARK, LIGHT, NEITHER] = [0, 1, 2];
/** Out of 255: no channel of a wall is brighter than this, and none of floor is as far from white. */
const TOLERANCE = 100;

/** A black-and-white PNG as one tile a pixel. What is transparent counts as white. */
export function readPixels(file: Uint8Array): Tiles {
  const { width, height, passes } = decodePng(file);
  const floor = new Uint8Array(width * height);
  for (const { left, top, across, down, image } of passes) {
    const shadeRow = image.channels === 1 ? sampleShader(image) : colourShader(image);
    for (let row = 0; row < image.height; row++) {
      shadeRow(row, floor.subarray((top + row * down) * width + left), across);
    }
  }
  const odd = floor.indexOf(NEITHER);
  if (odd >= 0) {
    const pixel = `${odd % width},${Math.floor(odd / width)}`;
    throw new InputError(`the picture must be black and white, but pixel ${pixel} is neither`);
  }
  return { columns: width, rows: height, floor };
}

/** Writes the shades of one row of pixels, `step` apart. */
type Shader = (row: number, shades: Uint8Array, step: number) => void;

/** For grey and palette pictures, whose every possible sample can be shaded beforehand. */
function sampleShader({ data, width, depth, palette, transparency }: DecodedPng): Shader {
  const most = (1 << depth) - 1;
  const table = Uint8Array.from({ length: most + 1 }, (_, sample) => {
    if (sample === transparency?.[0]) return LIGHT;
    const grey = (sample * 255) / most;
    const [red, green, blue, alpha = 255] = palette
      ? (palette[sample] ?? [128, 128, 128])
      : [grey, grey, grey];
    return shade(red, green, blue, alpha);
  });
  const bits = Math.min(depth, 8);
  const rowLength = Math.ceil((width * bits) / 8);
  return (row, shades, step) => {
    const first = row * rowLength;
    for (let column = 0, bit = 0; column < width; column++, bit += bits) {
      shades[column * step] = table[(data[first + (bit >> 3)] >> (8 - bits - (bit & 7))) & most];
    }
  };
}

function colourShader({ data, width, depth, channels, transparency }: DecodedPng): Shader {
  const shift = depth - 8;
  const next = channels > 2 ? 1 : 0;
  const hasAlpha = channels !== 3;
  const [clearRed, clearGreen, clearBlue] = transparency ?? [-1, -1, -1];
  return (row, shades, step) => {
    for (let column = 0, at = row * width * channels; column < width; column++, at += channels) {
      const red = data[at];
      const green = data[at + next];
      const blue = data[at + 2 * next];
      const clear = red === clearRed && green === clearGreen && blue === clearBlue;
      const alpha = hasAlpha ? data[at + channels - 1] >> shift : clear ? 0 : 255;
      shades[column * step] = shade(red >> shift, green >> shift, blue >> shift, alpha);
    }
  };
}

function shade(red: number, green: number, blue: number, alpha: number): number {
  // Ink is how far a channel is from white, once laid on white paper.
  if ((255 - Math.min(red, green, blue)) * alpha <= TOLERANCE * 255) return LIGHT;
  return (255 - Math.max(red, green, blue)) * alpha >= (255 - TOLERANCE) * 255 ? DARK : NEITHER;
}
