import { InputError } from '../../../core/errors.ts';
import type { RulesId } from '../../../core/rules/table.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { fromJson, isMazeFile } from '../../maze/file.ts';
import { linkIn } from '../../pasted-link.ts';
import { unlessRefused } from '../../refusals.ts';
import { readLinkedMaze } from '../link.ts';
import { finish, underRules, type ReadMaze } from '../read-maze.ts';
import { refuseBulk } from './bulk.ts';
import { readCostTable } from './cost-table.ts';
import { readDrawn } from './drawn.ts';
import { Key } from './legend/key.ts';
import { isGiven, SignsError, type GivenSigns } from './legend/roles.ts';
import { joinLines, LOST_SIGN, tidyLines, type TextLine } from './lines.ts';
import { literalRows } from './literal.ts';
import { readMovingAiCosts } from './named/moving-ai.ts';
import { readShadedBoxes } from './named/shaded-boxes.ts';
import { readTerrain } from './named/terrain.ts';
import { FORMATS } from './named/formats.ts';
import { likelyRules, readPuzzle } from './puzzle-text.ts';
import { bareTable } from './bare-table.ts';
import { withStatedEnds } from './stated-ends.ts';

/** Files that people may take for a maze file. */
const LOOKALIKES: readonly [RegExp, Phrase][] = [
  [/^%PDF-/, say.reading.isPdf()],
  [/^\s*(?:<\?xml[^>]*>\s*)?<svg/, say.reading.isSvg()],
  [/"passages"\s*:\s*\[/, say.reading.isGraph()],
];

/** Longer text that is refused is not read again to see whether it holds costs or a puzzle. */
const MOST_RETRIED = 4_000_000;

/** What to do with text that makes sense only as a puzzle. Whoever sees the result can judge a guess. */
export type Doubt = 'refuse' | 'guess';

export interface TextOrder {
  readonly rules?: RulesId;
  readonly costs?: boolean;
  readonly given: GivenSigns;
  readonly doubt: Doubt;
}

export function parseText(text: string, order: TextOrder): ReadMaze {
  const { rules } = order;
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(text))?.[1];
  if (lookalike) throw new InputError(lookalike);
  if (text.includes('\0')) throw new InputError(say.reading.unknownBytes());
  // Tidying would change the smart quotes in a seed, so a file that needs none is read as it is.
  if (/^\s*\{/.test(text) && isMazeFile(text) && !text.includes('\u00a0')) {
    return underRules(rules, readJson(text));
  }
  if (!isMazeFile(text)) refuseBulk(text, order.costs === true);
  const link = linkIn(text);
  if (link) return underRules(rules, { ...readLinkedMaze(link), notes: [] });
  const lines = tidyLines(text);
  if (lines.some((line) => isMazeFile(line.text)))
    return underRules(rules, readJson(joinLines(lines)));
  try {
    return parseLines(lines, order);
  } catch (error) {
    const isGarbled = lines.filter((line) => line.text.includes(LOST_SIGN)).length > 1;
    if (!(error instanceof InputError) || error instanceof SignsError || !isGarbled) throw error;
    throw new InputError(say.signs.otherEncoding());
  }
}

function parseLines(lines: readonly TextLine[], order: TextOrder): ReadMaze {
  const { rules, costs, given } = order;
  if (costs && isGiven(given)) throw new InputError(say.signs.noSigns());
  const key = new Key(given);
  const known = costs ? readKnownCosts(lines) : readKnownFormat(lines, key, rules);
  if (known) return known;
  const bare = bareTable(lines, costs === true);
  const maze = costs ? finish(readCostTable(bare.lines)) : parseSigns(bare.lines, key, order);
  return { ...maze, notes: [...bare.notes, ...maze.notes] };
}

function readKnownCosts(lines: readonly TextLine[]): ReadMaze | undefined {
  const terrain = readTerrain(lines);
  const reading = terrain ? { ...terrain, notes: [] } : readMovingAiCosts(lines);
  return reading && finish(reading);
}

function readKnownFormat(
  lines: readonly TextLine[],
  key: Key,
  rules?: RulesId,
): ReadMaze | undefined {
  const hasPieces = rules === 'keys' || rules === 'minotaur';
  for (const read of FORMATS) {
    if (hasPieces && read === readShadedBoxes) continue;
    const reading = read(lines, key);
    if (reading) return underRules(rules, finish(reading));
  }
  return undefined;
}

/** Reads text of no known format by what its signs seem to mean. */
function parseSigns(lines: readonly TextLine[], key: Key, order: TextOrder): ReadMaze {
  const { rules, given, doubt } = order;
  const rows = literalRows(lines) ?? lines;
  if (rules) return readPuzzle(rows, rules, key);
  try {
    const reading = readDrawn(rows, key);
    // Only text that holds a stand-in of its own has pieces here.
    if (reading.marks.pieces?.length) throw new InputError(say.puzzles.badPiece());
    return finish(rows === lines ? reading : withStatedEnds(reading, lines));
  } catch (error) {
    if (!(error instanceof InputError) || isGiven(given)) throw error;
    if (lines.reduce((sum, line) => sum + line.text.length, 0) > MOST_RETRIED) throw error;
    if (looksLikeCosts(lines)) throw advising(error, say.costFiles.maybeCosts(error.phrase));
    const likely = likelyRules(rows);
    if (!likely) throw error;
    if (doubt === 'refuse')
      throw advising(error, say.puzzleFiles.maybePuzzle(error.phrase, likely));
    const puzzle = readPuzzle(rows, likely);
    const note = say.puzzleFiles.readAs(say.rules[likely].title());
    return { ...puzzle, notes: [note, ...puzzle.notes] };
  }
}

/** The same refusal with another message. A question stays one. */
function advising(error: InputError, phrase: Phrase): InputError {
  return error instanceof SignsError ? new SignsError(phrase, error.signs) : new InputError(phrase);
}

function looksLikeCosts(lines: readonly TextLine[]): boolean {
  const table = unlessRefused(() => readCostTable(lines));
  // Up to 3, numbers are also the usual marks for ends that have no letter.
  const most = table?.marks.start === undefined ? 3 : 1;
  return table?.costs?.some((cost) => cost > most) === true;
}

function readJson(text: string): ReadMaze {
  return { ...fromJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)), notes: [] };
}
