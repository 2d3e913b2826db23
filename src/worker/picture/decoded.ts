import type { Pixels } from '../../formats/read/picture/reading.ts';
import { decodeInBrowser } from './browser-decoder.ts';

export interface PictureFile {
  readonly file: File;
  /** Tells it from other pictures, as a file is copied on each way to the worker. */
  readonly id: number;
}

let last: { id: number; pixels: Pixels } | undefined;

/** The last picture stays decoded. Every job brings the file, since Cancel ends the worker. */
export async function pixelsOf({ file, id }: PictureFile): Promise<Pixels> {
  if (last?.id !== id) {
    // Two photos need not be in memory at once.
    last = undefined;
    last = { id, pixels: await decodeInBrowser(file) };
  }
  return last.pixels;
}
