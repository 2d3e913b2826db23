import { encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { readerOf, type Reader } from '../../formats/read/picture/read.ts';
import type {
  Corrections,
  PictureReading,
  Pixels,
  Projection,
} from '../../formats/read/picture/reading.ts';
import { reportProgress } from '../progress.ts';
import { pixelsOf, type PictureFile } from './decoded.ts';

export interface SentReading extends Omit<PictureReading, 'ruled'> {
  readonly ruled?: { readonly maze: MazeData; readonly projection: Projection };
}

/** A reader lasts as long as its picture stays decoded. */
const readers = new WeakMap<Pixels, Reader>();

export async function readPicture(
  source: PictureFile,
  corrections?: Corrections,
): Promise<SentReading> {
  const pixels = await pixelsOf(source);
  if (!readers.has(pixels)) readers.set(pixels, readerOf(pixels));
  const { ruled, ...reading } = readers.get(pixels)!(corrections, reportProgress);
  // What is sent is handed over, and the reader keeps what it saw for the next correction.
  return structuredClone({
    ...reading,
    ruled: ruled && { ...ruled, maze: encodeMaze(ruled.maze) },
  });
}
