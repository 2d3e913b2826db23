import type { Maze } from '../core/maze.ts';
import * as reader from '../formats/read/parse.ts';
import { say } from '../messages/phrase.ts';
import { checkNames, checkSettings, checkSwitch } from './checks.ts';
import { inEnglish } from './english.ts';

export interface ParsedMaze extends Maze {
  /** What the file left open and Clew decided, such as where the ends are. A sentence each. */
  readonly notes: string[];
}

/**
 * Reads a maze from text, or from the bytes of a text or PNG file.
 *
 * @example parseMaze('#####\n#a@A#\n#####', { rules: 'keys' })
 * @throws InputError that names the cause, and the line where there is one.
 */
export function parseMaze(
  input: string | Uint8Array | ArrayBuffer,
  options: reader.ParseOptions = {},
): ParsedMaze {
  // `texts.map(parseMaze)` passes an index.
  const given: reader.ParseOptions = typeof options === 'number' ? {} : options;
  checkNames(say.library.readingOptions(), given, ['rules', 'costs']);
  const { costs, ...settings } = given;
  checkSwitch('costs', costs);
  checkSettings(settings);
  const maze = reader.parseMaze(input, given);
  return { ...maze, notes: maze.notes.map(inEnglish) };
}
