import { InputError } from '../../../core/errors.ts';
import type { Maze } from '../../../core/maze.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { readBlackAndWhite } from './black-and-white.ts';
import { sniffPicture } from './decoding/header.ts';
import { decode } from './decoding/png.ts';
import { ownMazeIn } from './own.ts';

/**
 * The pictures that `parseMaze` reads without waiting: Clew's own, and PNGs of black and white tiles.
 * @throws InputError that names `openPicture` for any other.
 */
export function readAtOnce(file: Uint8Array): Maze & { notes: Phrase[] } {
  const own = ownMazeIn(file);
  if (own) return { ...own.maze, notes: [] };
  const header = sniffPicture(file)!;
  const { needsOpening, notPng, greyPixel } = say.pictureFiles;
  if (header.kind !== 'PNG') throw new InputError(needsOpening(notPng(header.kind)));
  try {
    const { maze, notes } = readBlackAndWhite(decode(file, header));
    return { ...maze, notes };
  } catch (error) {
    const grey = error instanceof InputError && error.phrase.code === greyPixel(0, 0).code;
    throw grey ? new InputError(needsOpening(error.phrase)) : error;
  }
}
