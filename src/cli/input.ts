import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../core/errors.ts';
import { checkFileSize, parseMaze, type ReadMaze } from '../formats/read/parse.ts';
import { kindOf } from '../formats/read/picture/decoding/kinds.ts';
import { SignsError } from '../formats/read/text/legend/roles.ts';
import { resultOrRefusal } from '../formats/refusals.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Arguments, Flags } from './flags.ts';
import { failed, type Io } from './io.ts';
import type { Picture } from './picture.ts';
import { askWithFlags, signFlags, signsIn } from './sign-flags.ts';

const ASKING = say.signs.ask('', []).code;
const NEEDS_OPENING = say.pictureFiles.needsOpening('').code;
const FLAG_ADVICE = new Map([
  [say.puzzleFiles.maybePuzzle('', '').code, say.shell.maybePuzzle('', '')],
  [say.costFiles.maybeCosts('').code, say.shell.maybeCosts('')],
]);

/** How to read a maze, for every command that does. */
export const inputFlags: Flags = {
  costs: { summary: say.flags.costs() },
  rules: { value: 'NAME', summary: say.flags.rules() },
  ...signFlags,
  'from-pixel': { value: 'X,Y', summary: say.pictureCommand.fromPixel() },
  'to-pixel': { value: 'X,Y', summary: say.pictureCommand.toPixel() },
  'despite-doubts': { summary: say.pictureCommand.despiteDoubts() },
  tiles: { summary: say.pictureCommand.tiles() },
};

type Input = Picture | { readonly maze: ReadMaze; readonly show?: undefined };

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

/** The maze in a file, as the flags say to read it. The code for pictures loads only for one. */
export async function readMaze(bytes: Uint8Array, args: Arguments, io: Io): Promise<Input> {
  const { values, switches } = args;
  const kind = kindOf(bytes);
  if (kind && !switches.has('tiles'))
    return (await import('./picture.ts')).readPicture(bytes, args, io);
  const stray = ['from', 'to'].find((end) => `${end}-pixel` in values);
  if (stray) throw new InputError(say.pictureCommand.noPixels(stray));
  const options = { ...signsIn(args), rules: values.rules, costs: switches.has('costs') };
  const readPng = kind && (await import('../formats/read/picture/at-once.ts')).readPngAsTiles;
  const maze = resultOrRefusal(() => parseMaze(bytes, options, { readPng }));
  if (!(maze instanceof InputError)) return { maze };
  const { phrase } = maze;
  throw new InputError(
    phrase.code === NEEDS_OPENING ? say.pictureCommand.notTiles(kind!) : withFlags(phrase, maze),
  );
}

/** The same refusal, but its advice on signs, rules or costs names the flag. */
function withFlags({ code, values }: Phrase, error: InputError): Phrase {
  const [cause, ...rest] = values as [Phrase, ...unknown[]];
  if (error instanceof SignsError && code === ASKING) return askWithFlags(cause, error.signs);
  const advice = FLAG_ADVICE.get(code);
  return advice ? { ...advice, values: [withFlags(cause, error), ...rest] } : { code, values };
}
