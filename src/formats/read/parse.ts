import { InputError } from '../../core/errors.ts';
import { readOption } from '../../core/options.ts';
import { rulesOption, type RulesId } from '../../core/rules/table.ts';
import { say } from '../../messages/phrase.ts';
import { decodeText } from './decode-text.ts';
import { kindOf } from './picture/decoding/kinds.ts';
import { ownMazeIn } from './picture/own.ts';
import { finish, underRules, type ReadMaze } from './read-maze.ts';
import { isGiven, type GivenSigns } from './text/legend/roles.ts';
import { readMouseBytes } from './text/named/micromouse.ts';
import { parseText, type Doubt, type TextOrder } from './text/parse-text.ts';

export type { ReadMaze };

const MOST_MEGABYTES = 128;

/** `wall`, `floor`, `start` and `goal` say what the signs of a text mean. Clew works out the rest. */
export interface ParseOptions extends GivenSigns {
  /** `keys`, `ice` or `minotaur` reads the file as a puzzle. A maze file brings its own rules. */
  readonly rules?: RulesId | 'none' | (string & {});
  /** Reads a table of numbers as what each tile costs, with 0 for a wall, and a Moving AI map's swamp as terrain. */
  readonly costs?: boolean;
}

interface Means {
  readonly doubt?: Doubt;
  /** Handed in, so that only those who need it carry a decoder. */
  readonly readPng?: (file: Uint8Array) => ReadMaze;
}

/**
 * Reads a maze from text, or from the bytes of a text file or of a picture that Clew exported.
 * @throws InputError that names the cause, and the line where there is one.
 */
export function parseMaze(
  input: string | Uint8Array | ArrayBuffer,
  options: ParseOptions = {},
  means: Means = {},
): ReadMaze {
  if (input instanceof ArrayBuffer) return parseMaze(new Uint8Array(input), options, means);
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new InputError(say.reading.notTextOrBytes());
  }
  checkFileSize(input.length);
  const chosen = readOption('rules', rulesOption, options.rules);
  const rules = chosen === 'none' ? undefined : chosen;
  const { costs } = options;
  if (rules && costs) throw new InputError(say.terrain.underRules());
  const order = { rules, costs, given: options, doubt: means.doubt ?? 'refuse' };
  const isSvg = typeof input === 'string' && input.trimStart().startsWith('<svg');
  const file = isSvg ? new TextEncoder().encode(input.trimStart()) : input;
  const maze = typeof file === 'string' ? parseText(file, order) : parseBytes(file, order, means);
  if (isGiven(options) && !maze.signs) throw new InputError(say.signs.noSigns());
  return maze;
}

function parseBytes(input: Uint8Array, order: TextOrder, means: Means): ReadMaze {
  const { rules, costs } = order;
  if (costs && kindOf(input)) throw new InputError(say.costFiles.noTable());
  if (kindOf(input)) return underRules(rules, parsePicture(input, means));
  const mouse = readMouseBytes(input);
  return mouse ? underRules(rules, finish(mouse)) : parseText(decodeText(input), order);
}

function parsePicture(file: Uint8Array, { readPng }: Means): ReadMaze {
  const own = ownMazeIn(file);
  if (own) return { ...own.maze, notes: [] };
  const kind = kindOf(file)!;
  if (kind === 'PNG' && readPng) return readPng(file);
  throw new InputError(say.pictureFiles.needsOpening(kind));
}

/** Refuses a file by its size in bytes, so that it need not be read first. */
export function checkFileSize(size: number): void {
  if (size > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(say.reading.largeFile(MOST_MEGABYTES));
  }
}
