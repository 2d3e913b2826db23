import { InputError } from '../../../core/errors.ts';
import type { Maze } from '../../../core/maze.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { placeEnds } from '../ends.ts';
import { sniffPicture } from './decoding/header.ts';
import { decode } from './decoding/png.ts';
import { ownMazeIn } from './own.ts';
import { exactFit, exactTiles } from './ruled/exact.ts';

/**
 * The pictures that `parseMaze` reads without waiting: Clew's own, and PNGs of black and white tiles.
 * @throws InputError that names `openPicture` for any other.
 */
export function readAtOnce(file: Uint8Array): Maze & { notes: Phrase[] } {
  const own = ownMazeIn(file);
  if (own) return { ...own.maze, notes: [] };
  const header = sniffPicture(file)!;
  const tiles = header.kind === 'PNG' && exactTiles(decode(file, header));
  if (!tiles) throw new InputError(say.pictureFiles.needsOpening(header.kind));
  const { reading } = exactFit(tiles);
  const { grid, passages, notes } = reading;
  const { start, goals, note } = placeEnds(reading);
  return { grid, passages, start, goals, notes: note ? [...notes, note] : notes };
}
