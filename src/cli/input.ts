import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import {
  checkFileSize,
  parseMaze,
  type ParseOptions,
  type ReadMaze,
} from '../formats/read/parse.ts';
import { kindOf } from '../formats/read/picture/decoding/kinds.ts';
import { SignsError } from '../formats/read/text/legend/roles.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { failed, type Io } from './io.ts';
import { askWithFlags } from './sign-flags.ts';

const ASKING = say.signs.ask('', []).code;
const NEEDS_OPENING = say.pictureFiles.needsOpening('').code;
const FLAG_ADVICE = new Map([
  [say.puzzleFiles.maybePuzzle('', '').code, say.shell.maybePuzzle('', '')],
  [say.costFiles.maybeCosts('').code, say.shell.maybeCosts('')],
]);

/** Reads a file, or standard input for `-`, and stops as soon as it is known to be too large. */
export async function readInput(file: string, io: Io): Promise<Uint8Array> {
  try {
    if (file !== '-') checkFileSize((await stat(file)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size until it is read.
    for await (const chunk of file === '-'
      ? io.stdin
      : createReadStream(file, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk as Buffer);
      checkFileSize((size += (chunk as Buffer).length));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    return failed(say.shell.cannotRead(file), error);
  }
}

/** As `parseMaze`, but advice on signs, rules or costs names the flag. */
export async function readMaze(
  bytes: Uint8Array,
  options: ParseOptions,
  png: 'readPng' | 'readPngAsTiles' = 'readPngAsTiles',
): Promise<ReadMaze> {
  const pictures = kindOf(bytes) && (await import('../formats/read/picture/at-once.ts'));
  try {
    return parseMaze(bytes, options, { readPng: pictures?.[png] });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.phrase.code !== NEEDS_OPENING) throw new InputError(withFlags(error.phrase, error));
    const { notRuled, notTiles } = say.pictureCommand;
    throw new InputError(png === 'readPng' ? notRuled() : notTiles(kindOf(bytes)!));
  }
}

function withFlags({ code, values }: Phrase, error: InputError): Phrase {
  const [cause, ...rest] = values as [Phrase, ...unknown[]];
  if (error instanceof SignsError && code === ASKING) return askWithFlags(cause, error.signs);
  const advice = FLAG_ADVICE.get(code);
  return advice ? { ...advice, values: [withFlags(cause, error), ...rest] } : { code, values };
}
