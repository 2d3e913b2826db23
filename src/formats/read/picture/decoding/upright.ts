import type { Pixels } from '../reading.ts';

/** A picture's pixels as one number each, in the same memory. */
export function wordsOf({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Turns and mirrors a picture as its EXIF orientation asks. */
export function upright(stored: Pixels, orientation: number): Pixels {
  if (orientation === 1) return stored;
  const turned = orientation > 4;
  const [width, height] = turned ? [stored.height, stored.width] : [stored.width, stored.height];
  const mirrored = [2, 3, 7, 8].includes(orientation);
  const flipped = [3, 4, 6, 7].includes(orientation);
  const nextColumn = mirrored ? -1 : 1;
  const nextRow = flipped ? -stored.width : stored.width;
  const [across, down] = turned ? [nextRow, nextColumn] : [nextColumn, nextRow];
  const first =
    (mirrored ? stored.width - 1 : 0) + (flipped ? (stored.height - 1) * stored.width : 0);

  const pixels = { width, height, data: new Uint8Array(stored.data.length) };
  const [from, to] = [wordsOf(stored), wordsOf(pixels)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) to[at++] = from[first + x * across + y * down];
  }
  return pixels;
}
