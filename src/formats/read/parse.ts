import { hasPngSignature } from 'fast-png';
import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { fromJson, isMazeFile } from '../maze/file.ts';
import { hasBoxes, readBoxes } from './text/boxes.ts';
import { placeEnds, type Reading } from './ends.ts';
import { joinLines, tidyLines, type TextLine } from './text/lines.ts';
import { literalRows } from './text/literal.ts';
import { isMovingAi, readMovingAi } from './text/moving-ai.ts';
import { readPicture } from './picture/picture.ts';
import { hasPosts, readPosts } from './text/posts.ts';
import { tableRows } from './text/table.ts';
import { readTileText } from './text/tile-text.ts';
import { hasUnderscores, readUnderscores } from './text/underscores.ts';

const MOST_MEGABYTES = 128;

/** Files that people may take for a maze file. */
const LOOKALIKES: readonly [RegExp, Phrase][] = [
  [/^%PDF-/, say.reading.isPdf()],
  [/^\s*(?:<\?xml[^>]*>\s*)?<svg/, say.reading.isSvg()],
  [/"passages"\s*:\s*\[/, say.reading.isGraph()],
];

export interface ReadMaze extends Maze {
  /** What the file left open and Clew decided, such as where the ends are. A sentence each. */
  readonly notes: Phrase[];
}

/**
 * Reads a maze from text, or from the bytes of a text or PNG file.
 * @throws InputError that names the cause, and the line where there is one.
 */
export function parseMaze(input: string | Uint8Array | ArrayBuffer): ReadMaze {
  if (input instanceof ArrayBuffer) return parseMaze(new Uint8Array(input));
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new InputError(say.reading.notTextOrBytes());
  }
  checkFileSize(input.length);
  if (typeof input === 'string') return parseText(input);
  if (hasPngSignature(input)) return finish(readPicture(input));
  return parseText(new TextDecoder().decode(input));
}

/** Refuses a file by its size in bytes, so that it need not be read first. */
export function checkFileSize(size: number): void {
  if (size > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(say.reading.largeFile(MOST_MEGABYTES));
  }
}

function parseText(text: string): ReadMaze {
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(text))?.[1];
  if (lookalike) throw new InputError(lookalike);
  if (text.includes('\0')) {
    throw new InputError(say.reading.unknownBytes());
  }
  // Tidying would change the smart quotes in a seed, so a file that needs none is read as it is.
  if (/^\s*\{/.test(text) && isMazeFile(text) && !text.includes('\u00a0')) return readJson(text);
  const lines = tidyLines(text);
  const tidy = joinLines(lines);
  if (isMazeFile(tidy)) return readJson(tidy);
  if (isMovingAi(lines)) return finish(readMovingAi(lines));
  return finish(readDrawing(literalRows(lines) ?? lines));
}

function readDrawing(rows: readonly TextLine[]): Reading {
  if (hasBoxes(rows)) return readBoxes(rows);
  if (hasUnderscores(rows)) return readUnderscores(rows);
  return hasPosts(rows) ? readPosts(rows) : readTileText(tableRows(rows) ?? rows);
}

function readJson(text: string): ReadMaze {
  return { ...fromJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)), notes: [] };
}

function finish(reading: Reading): ReadMaze {
  const { grid, passages, notes } = reading;
  const { start, goals, note } = placeEnds(reading);
  return { grid, passages, start, goals, notes: note ? [...notes, note] : notes };
}
