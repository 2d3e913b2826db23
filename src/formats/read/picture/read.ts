import type { Point } from '../../../core/grid/geometry.ts';
import { say } from '../../../messages/phrase.ts';
import { solveFreely } from './free/solve.ts';
import { see } from './ink/see.ts';
import type { Sight } from './ink/sight.ts';
import type { Corrections, PictureReading, Pixels } from './reading.ts';
import { blackAndWhiteReader } from './ruled/black-and-white.ts';
import { exactTiles } from './ruled/exact.ts';
import { bestLook, boardLook, lookAgain, type Look } from './ruled/look.ts';
import { readRuled } from './ruled/read.ts';

type Progress = (share: number) => void;

/**
 * Finds the maze in a picture, and the route through it. Progress runs from 0 to 1.
 * @throws InputError where the picture holds no maze.
 */
export type Reader = (corrections?: Corrections, onProgress?: Progress) => PictureReading;

export function readPixels(pixels: Pixels, corrections?: Corrections): PictureReading {
  return readerOf(pixels)(corrections);
}

/** It keeps what it saw in the untouched picture, so a correction is quick and changes nothing else. */
export function readerOf(pixels: Pixels): Reader {
  const tiles = exactTiles(pixels);
  const bySight = sightReader(pixels);
  const read = tiles ? blackAndWhiteReader(tiles, bySight) : bySight;
  return (corrections, onProgress) => {
    onProgress?.(0);
    const reading = read(corrections, onProgress);
    onProgress?.(1);
    return reading;
  };
}

function sightReader(pixels: Pixels): Reader {
  let lookNear: ReturnType<typeof looksAt> | undefined;
  let last: { untouched: Look; strokes: string; look: Look } | undefined;
  return (corrections = {}, onProgress) => {
    const { from, touches = [] } = corrections;
    const { look: untouched, hasRivals } = (lookNear ??= looksAt(pixels))(from);
    onProgress?.(0.7);
    const strokes = JSON.stringify(touches);
    if (last?.untouched !== untouched || last.strokes !== strokes) {
      const look = touches.length > 0 ? lookAgain(untouched, pixels, touches) : untouched;
      last = { untouched, strokes, look };
    }
    const { look } = last;
    const reading = look.fit ? readRuled(look, corrections) : solveFreely(look.sight, corrections);
    if (!hasRivals || from) return reading;
    return { ...reading, doubts: [say.seeing.severalMazes(), ...reading.doubts] };
  };
}

/** Gives the look at the maze nearest to a point, and the same look each time. */
function looksAt(pixels: Pixels): (near?: Point) => { look: Look; hasRivals: boolean } {
  const board = boardLook(pixels);
  if (board) return () => ({ look: board, hasRivals: false });
  const mazeNear = see(pixels);
  const looks = new Map<Sight, Look>();
  return (near) => {
    const { sight, hasRivals } = mazeNear(near);
    if (!looks.has(sight)) looks.set(sight, bestLook(sight, pixels));
    return { look: looks.get(sight)!, hasRivals };
  };
}
