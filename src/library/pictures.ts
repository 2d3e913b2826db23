import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { checkFileSize } from '../formats/read/parse.ts';
import { say } from '../messages/phrase.ts';
import { checkNames, quoted } from './arguments.ts';
import { inEnglish } from './english.ts';

/** A column and a row of the upright picture, from 0 at the top left. */
export type Pixel = readonly [x: number, y: number];

/** The ends, in place of those that the picture shows. */
export interface PictureEnds {
  readonly from?: Pixel;
  readonly to?: Pixel;
}

export interface PictureAnswer extends PictureEnds {
  /** Where the picture is ruled in squares, or is an export of Clew's: its maze, ready for `solve`. */
  readonly maze?: Maze;
  /** From the start to the goal, along the middle of the corridors. Null where none is known. */
  readonly route: Pixel[] | null;
}

export interface OpenedPicture extends PictureAnswer {
  readonly width: number;
  readonly height: number;
  /** What the picture left open and Clew decided. A sentence each. */
  readonly notes: string[];
  /** Why the reading may be wrong. While there is a doubt, there is no maze, end or route. */
  readonly doubts: string[];
  /** Where there are doubts: what Clew would have answered. */
  readonly guess?: PictureAnswer;
}

/**
 * Finds and solves the maze in a PNG, JPEG, GIF, BMP or WebP file, or in an SVG of Clew's.
 * The code for it is loaded at the first call.
 *
 * @example const { maze, route, doubts } = await openPicture(bytes, { from: [12, 40] });
 * @throws InputError where the file is no picture, is damaged or too large, or shows no maze.
 */
export async function openPicture(
  bytes: Uint8Array | ArrayBuffer,
  ends: PictureEnds = {},
): Promise<OpenedPicture> {
  // `files.map(openPicture)` passes an index.
  const given: PictureEnds = typeof ends === 'number' ? {} : ends;
  checkNames(say.libraryFiles.readingOptions(), given, ['from', 'to']);
  for (const [name, end] of Object.entries(given)) if (end !== undefined) checkPixel(name, end);
  const { middleOf, pictureFile, pixelAt } = await import('../formats/read/picture/open.ts');
  const { width, height, ruled, from, to, route, ...said } = await pictureFile(
    checkedBytes(bytes),
  ).read({ from: given.from && middleOf(given.from), to: given.to && middleOf(given.to) });
  const answer = {
    maze: ruled?.maze,
    from: from && pixelAt(from),
    to: to && pixelAt(to),
    route: route && route.map(pixelAt),
  };
  const [notes, doubts] = [said.notes.map(inEnglish), said.doubts.map(inEnglish)];
  const outcome = doubts.length > 0 ? { route: null, guess: answer } : answer;
  return { width, height, ...outcome, notes, doubts };
}

/**
 * Draws a route on a picture, upright and at its own size, and gives a PNG file.
 * @throws InputError where the picture cannot be opened, or the route is no list of pixels.
 */
export async function drawRoute(
  bytes: Uint8Array | ArrayBuffer,
  route: readonly Pixel[],
): Promise<Uint8Array<ArrayBuffer>> {
  if (!Array.isArray(route)) throw new InputError(say.pictureFiles.notARoute());
  for (const pixel of route) checkPixel('route', pixel);
  const { middleOf, pictureFile } = await import('../formats/read/picture/open.ts');
  const drawing = await import('../formats/write/picture/route.ts');
  return drawing.drawRoute(await pictureFile(checkedBytes(bytes)).pixels(), route.map(middleOf));
}

function checkedBytes(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  if (bytes instanceof ArrayBuffer) return checkedBytes(new Uint8Array(bytes));
  if (!ArrayBuffer.isView(bytes)) throw new InputError(say.pictureFiles.notBytes());
  checkFileSize(bytes.byteLength);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function checkPixel(name: string, pixel: unknown): void {
  if (Array.isArray(pixel) && pixel.length === 2 && pixel.every(Number.isFinite)) return;
  throw new InputError(say.pictureFiles.notAPixel(name, quoted(pixel)));
}
