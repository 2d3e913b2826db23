import decodeJpeg from 'jpeg-js/lib/decoder.js';
import type { Pixels } from '../reading.ts';
import { asDamage, type PictureHeader } from './header.ts';

/** A block of 64 pixels takes a bit at the very least. */
const MOST_PIXELS_A_BYTE = 512;
/** What the decoder asks for on a picture of four full channels, and a little more. */
const BYTES_A_PIXEL = 32;

export function decode(file: Uint8Array, { width, height }: PictureHeader): Pixels {
  if (width * height > file.length * MOST_PIXELS_A_BYTE) throw asDamage('JPEG');
  // The limits are the header's own, as a second header may follow it.
  return decodeJpeg(file, {
    useTArray: true,
    maxResolutionInMP: (width * height + 1) / 1e6,
    maxMemoryUsageInMB: 16 + (width * height * BYTES_A_PIXEL) / 2 ** 20,
  });
}
