import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { readOption } from '../../core/options.ts';
import { checkPuzzle, ruleSets, rulesOption, type RulesId } from '../../core/rules/table.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { fromJson, isMazeFile } from '../maze/file.ts';
import { hasBoxes, readBoxes } from './text/boxes.ts';
import { placeEnds, type Reading } from './ends.ts';
import { readCostTable } from './text/cost-table.ts';
import { joinLines, tidyLines, type TextLine } from './text/lines.ts';
import { literalRows } from './text/literal.ts';
import { isMovingAi, readMovingAi } from './text/moving-ai.ts';
import { kindOf } from './picture/decoding/kinds.ts';
import { readAtOnce } from './picture/at-once.ts';
import { readPostedTiles } from './text/posted-tiles.ts';
import { withStandIns } from './text/stand-ins.ts';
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

/** Keys come last, as they make sense of any letter. */
const LIKELIEST: readonly RulesId[] = ['ice', 'minotaur', 'keys'];

/** What to do with text that makes sense only as a puzzle. Whoever sees the result can judge a guess. */
type Doubt = 'refuse' | 'guess';

export interface ReadMaze extends Maze {
  /** What the file left open and Clew decided, such as where the ends are. A sentence each. */
  readonly notes: Phrase[];
}

export interface ParseOptions {
  /** `keys`, `ice` or `minotaur` reads the file as a puzzle. A maze file brings its own rules. */
  readonly rules?: RulesId | 'none' | (string & {});
  /** Reads a table of numbers as what each tile costs, with 0 for a wall, and a Moving AI map's swamp as terrain. */
  readonly costs?: boolean;
}

/**
 * Reads a maze from text, or from the bytes of a text or PNG file.
 * @throws InputError that names the cause, and the line where there is one.
 */
export function parseMaze(
  input: string | Uint8Array | ArrayBuffer,
  options: ParseOptions = {},
  doubt: Doubt = 'refuse',
): ReadMaze {
  if (input instanceof ArrayBuffer) return parseMaze(new Uint8Array(input), options, doubt);
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new InputError(say.reading.notTextOrBytes());
  }
  checkFileSize(input.length);
  const chosen = readOption('rules', rulesOption, options.rules);
  const rules = chosen === 'none' ? undefined : chosen;
  const { costs } = options;
  if (rules && costs) throw new InputError(say.terrain.underRules());
  const picture = typeof input === 'string' && input.trimStart().startsWith('<svg');
  const file = picture ? new TextEncoder().encode(input.trimStart()) : input;
  if (typeof file === 'string') return parseText(file, rules, costs, doubt);
  if (costs && kindOf(file)) throw new InputError(say.costFiles.noTable());
  if (kindOf(file)) return under(rules, readAtOnce(file));
  return parseText(new TextDecoder().decode(file), rules, costs, doubt);
}

/** Refuses a file by its size in bytes, so that it need not be read first. */
export function checkFileSize(size: number): void {
  if (size > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(say.reading.largeFile(MOST_MEGABYTES));
  }
}

function parseText(
  text: string,
  rules: RulesId | undefined,
  costs: boolean | undefined,
  doubt: Doubt,
): ReadMaze {
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(text))?.[1];
  if (lookalike) throw new InputError(lookalike);
  if (text.includes('\0')) {
    throw new InputError(say.reading.unknownBytes());
  }
  // Tidying would change the smart quotes in a seed, so a file that needs none is read as it is.
  if (/^\s*\{/.test(text) && isMazeFile(text) && !text.includes('\u00a0'))
    return under(rules, readJson(text));
  const lines = tidyLines(text);
  const tidy = joinLines(lines);
  if (isMazeFile(tidy)) return under(rules, readJson(tidy));
  if (isMovingAi(lines)) return under(rules, finish(readMovingAi(lines, costs)));
  if (costs) return finish(readCostTable(lines));
  const rows = literalRows(lines) ?? lines;
  if (rules) return readPuzzle(rows, rules);
  try {
    const reading = readDrawing(rows);
    // Only text that holds a stand-in of its own has pieces here.
    if (reading.marks.pieces?.length) throw new InputError(say.puzzles.badPiece());
    return finish(reading);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (looksLikeCosts(lines)) throw new InputError(say.costFiles.maybeCosts(error.phrase));
    const likely = LIKELIEST.find((id) => looksLike(rows, id));
    if (!likely) throw error;
    if (doubt === 'refuse') throw new InputError(say.puzzleFiles.maybePuzzle(error.phrase, likely));
    const puzzle = readPuzzle(rows, likely);
    return {
      ...puzzle,
      notes: [say.puzzleFiles.readAs(say.rules[likely].title()), ...puzzle.notes],
    };
  }
}

function readPuzzle(rows: readonly TextLine[], rules: RulesId): ReadMaze {
  const { lines, notes } = withStandIns(rows, rules);
  const reading = readPostedTiles(lines) ?? readDrawing(lines);
  const { grid, passages, marks } = reading;
  const { start, goals, pieces = [] } = marks;
  if (rules === 'minotaur' && pieces.length === 0) {
    throw new InputError(say.puzzleFiles.noMinotaur());
  }
  const keyed = pieces.some(({ kind }) => kind === 'key');
  if (keyed && start === undefined) throw new InputError(say.puzzleFiles.noStart());
  // Keys are an aim in themselves, so no goal is made up for them.
  const maze = keyed
    ? { grid, passages, start: start!, goals, notes: reading.notes }
    : finish(reading);
  return checked({ ...maze, puzzle: { rules, pieces }, notes: [...notes, ...maze.notes] });
}

/** True where text that is no plain maze makes sense under some rules. */
function looksLike(rows: readonly TextLine[], rules: RulesId): boolean {
  try {
    const { pieces } = readPuzzle(rows, rules).puzzle!;
    const has = (wanted: string): boolean => pieces.some(({ kind }) => kind === wanted);
    return ruleSets[rules].pieces.every(has);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function looksLikeCosts(lines: readonly TextLine[]): boolean {
  try {
    // Up to 3, numbers are also the usual marks for the ends.
    return readCostTable(lines).costs?.some((cost) => cost > 3) === true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Puts rules on a maze from a file in which no sign can stand for a piece. */
export function under(rules: RulesId | undefined, maze: ReadMaze): ReadMaze {
  const { grid, passages, start, goals, puzzle, notes } = maze;
  if (!rules || rules === puzzle?.rules) return maze;
  if (puzzle) throw new InputError(say.puzzleFiles.otherRules(puzzle.rules, rules));
  if (maze.costs) throw new InputError(say.terrain.underRules());
  if (ruleSets[rules].pieces.length > 0) throw new InputError(say.puzzleFiles.noPieces(rules));
  // The recipe stays behind, as it makes the plain maze.
  return checked({ grid, passages, start, goals, puzzle: { rules, pieces: [] }, notes });
}

function checked(maze: ReadMaze): ReadMaze {
  checkPuzzle(maze);
  return maze;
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
  const { grid, passages, costs, notes } = reading;
  const { start, goals, note } = placeEnds(reading);
  return {
    grid,
    passages,
    start,
    goals,
    ...(costs && { costs }),
    notes: note ? [...notes, note] : notes,
  };
}
