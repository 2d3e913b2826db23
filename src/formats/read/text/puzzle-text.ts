import { InputError } from '../../../core/errors.ts';
import { ruleSets, type RulesId } from '../../../core/rules/table.ts';
import { say } from '../../../messages/phrase.ts';
import { unlessRefused } from '../../refusals.ts';
import { checked, finish, type ReadMaze } from '../read-maze.ts';
import { readDrawn } from './drawn.ts';
import { Key } from './legend/key.ts';
import type { TextLine } from './lines.ts';
import { readShadedBoxes } from './named/shaded-boxes.ts';
import { readPostedTiles } from './posted-tiles.ts';
import { withStandIns } from './stand-ins.ts';

/** Keys come last, as they make sense of any letter. */
const LIKELIEST: readonly RulesId[] = ['ice', 'minotaur', 'keys'];

/** The rules under which text that is no plain maze makes sense. */
export function likelyRules(rows: readonly TextLine[]): RulesId | undefined {
  return LIKELIEST.find((id) => looksLike(rows, id));
}

export function readPuzzle(rows: readonly TextLine[], rules: RulesId, key = new Key()): ReadMaze {
  const { lines, notes } = withStandIns(rows, rules, key.signs);
  const reading =
    readShadedBoxes(lines, key) ?? readPostedTiles(lines, key) ?? readDrawn(lines, key);
  const { grid, passages, marks } = reading;
  const { start, goals, pieces = [] } = marks;
  if (rules === 'minotaur' && pieces.length === 0) {
    throw new InputError(say.puzzleFiles.noMinotaur());
  }
  const keyed = pieces.some(({ kind }) => kind === 'key');
  if (keyed && start === undefined) throw new InputError(say.puzzleFiles.noStart());
  // Keys are an aim in themselves, so no goal is made up for them.
  const maze = keyed
    ? { grid, passages, start: start!, goals, notes: reading.notes, signs: reading.signs }
    : finish(reading);
  return checked({ ...maze, puzzle: { rules, pieces }, notes: [...notes, ...maze.notes] });
}

function looksLike(rows: readonly TextLine[], rules: RulesId): boolean {
  const puzzle = unlessRefused(() => readPuzzle(rows, rules))?.puzzle;
  if (!puzzle) return false;
  return ruleSets[rules].pieces.every((wanted) =>
    puzzle.pieces.some(({ kind }) => kind === wanted),
  );
}
