// `parseMaze` does not wait for a decoder to load, so of all pictures it reads only PNGs.
import { InputError } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import { finish, type ReadMaze } from '../read-maze.ts';
import { sniffPicture } from './decoding/header.ts';
import { decode } from './decoding/png.ts';
import { readPixels } from './read.ts';
import { exactFit, exactTiles } from './ruled/exact.ts';
import { isMadeOfTiles } from './ruled/tile-shapes.ts';

/** @throws InputError that names `openPicture`, unless the picture is a ruled maze beyond doubt. */
export function readPng(file: Uint8Array): ReadMaze {
  const pixels = decode(file, sniffPicture(file)!);
  const tiles = exactTiles(pixels);
  if (tiles && isMadeOfTiles(tiles)) return finish(exactFit(tiles).reading);
  const { ruled, notes, doubts } = readPixels(pixels);
  if (ruled && doubts.length === 0) return { ...ruled.maze, notes: [...notes] };
  throw new InputError(say.pictureFiles.needsOpening('PNG'));
}

/** Takes a black-and-white PNG for tiles, whatever it shows. */
export function readPngAsTiles(file: Uint8Array): ReadMaze {
  const tiles = exactTiles(decode(file, sniffPicture(file)!));
  if (!tiles) throw new InputError(say.pictureFiles.needsOpening('PNG'));
  return finish(exactFit(tiles).reading);
}
