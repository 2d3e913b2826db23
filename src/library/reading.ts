import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import * as reader from '../formats/read/parse.ts';
import { readPng, readPngAsTiles } from '../formats/read/picture/at-once.ts';
import { ROLES, type SignUse } from '../formats/read/text/legend/roles.ts';
import { say } from '../messages/phrase.ts';
import { checkNames, checkSettings, checkSwitch } from './arguments.ts';
import { inEnglish } from './english.ts';

export interface ParseOptions extends reader.ParseOptions {
  /** Takes a black-and-white PNG for tiles, even where it shows cells with thin walls. */
  readonly tiles?: boolean;
}

export interface ParsedMaze extends Maze {
  /** What the file left open and Clew decided, such as where the ends are. A sentence each. */
  readonly notes: string[];
  /** Where the maze was drawn in signs: each with its count, and what it was taken for. */
  readonly signs?: readonly SignUse[];
}

/**
 * Reads a maze from text, or from the bytes of a text or PNG file.
 *
 * @example parseMaze('#####\n#a@A#\n#####', { rules: 'keys' })
 * @example parseMaze('3331\n2443\n3333', { wall: '3', start: '1', goal: '2' })
 * @throws InputError that names the cause, and the line where there is one. Where the signs are in
 * doubt it is a `SignsError`, which lists them.
 */
export function parseMaze(
  input: string | Uint8Array | ArrayBuffer,
  options: ParseOptions = {},
): ParsedMaze {
  // `texts.map(parseMaze)` passes an index.
  const given: ParseOptions = typeof options === 'number' ? {} : options;
  checkNames(say.libraryFiles.readingOptions(), given, ['rules', 'costs', 'tiles', ...ROLES]);
  const { costs, rules, tiles } = given;
  checkSwitch('tiles', tiles);
  checkSwitch('costs', costs);
  checkSettings({ rules });
  for (const role of ROLES) checkSigns(role, given[role]);
  const maze = reader.parseMaze(input, given, { readPng: tiles ? readPngAsTiles : readPng });
  return { ...maze, notes: maze.notes.map(inEnglish) };
}

function checkSigns(role: string, signs: unknown): void {
  const isText = [signs ?? ''].flat().every((sign) => typeof sign === 'string');
  if (!isText) throw new InputError(say.libraryFiles.notSigns(role));
}
