// The readers ignore letter case and take words for titles. So before they see a puzzle, each of its
// pieces gives way to a stand-in: a private-use character, which is floor to all of them.
import { InputError } from '../../../core/errors.ts';
import { LETTERS } from '../../../core/rules/keys.ts';
import type { Piece } from '../../../core/rules/rules.ts';
import type { RulesId } from '../../../core/rules/table.ts';
import { grouped } from '../../../messages/numbers.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import {
  KEYLESS_GOALS,
  KEYS_GOAL,
  KEYS_START,
  MINOTAUR,
  MINOTAUR_ON_GOAL,
} from '../../puzzle-signs.ts';
import { joinLines, widthOf, type TextLine } from './lines.ts';

/** Several times what the largest puzzle takes in the widest style. */
const MOST_CHARACTERS = 2_000_000;
const FIRST_CODE = 0xe100;

interface Meaning extends Omit<Piece, 'cell'> {
  readonly onGoal?: boolean;
}

const KEYS_AND_DOORS = LETTERS + LETTERS.toUpperCase();
const MEANINGS: readonly Meaning[] = [
  ...Array.from(LETTERS, (_, pair): Meaning => ({ kind: 'key', pair })),
  ...Array.from(LETTERS, (_, pair): Meaning => ({ kind: 'door', pair })),
  { kind: 'minotaur', pair: 0 },
  { kind: 'minotaur', pair: 0, onGoal: true },
];

const standIn = (index: number): string => String.fromCharCode(FIRST_CODE + index);

/** Every stand-in, as a range for a pattern's character class. */
export const STAND_INS = `${standIn(0)}-${standIn(MEANINGS.length - 1)}`;

export function meaningOf(sign: string): Meaning | undefined {
  return MEANINGS[sign.charCodeAt(0) - FIRST_CODE];
}

interface Swaps {
  /** What takes the place of each sign that the rules give a meaning. */
  readonly signs: ReadonlyMap<string, string>;
  readonly notes: Phrase[];
}

const withoutPieces = (): Swaps => ({ signs: new Map([[KEYS_GOAL, 'E']]), notes: [] });

const SWAPS: Partial<Record<RulesId, (drawing: string) => Swaps>> = {
  keys: swapsUnderKeys,
  minotaur: () => ({
    signs: new Map([
      [MINOTAUR, standIn(KEYS_AND_DOORS.length)],
      [MINOTAUR.toLowerCase(), standIn(KEYS_AND_DOORS.length)],
      [MINOTAUR_ON_GOAL, standIn(KEYS_AND_DOORS.length + 1)],
      [KEYS_GOAL, 'E'],
      // Theseus.
      ['T', 'S'],
      ['t', 'S'],
    ]),
    notes: [],
  }),
};

/** The lines with stand-ins for their pieces, and ends that the readers know. Titles and `given` signs stay. */
export function withStandIns(
  lines: readonly TextLine[],
  rules: RulesId,
  given: string,
): { lines: TextLine[]; notes: Phrase[] } {
  if (lines.reduce((sum, { text }) => sum + text.length + 1, 0) > MOST_CHARACTERS) {
    throw new InputError(say.puzzleFiles.longText(grouped(MOST_CHARACTERS)));
  }
  const rows = new Set(rowsAmong(lines));
  const { signs, notes } = (SWAPS[rules] ?? withoutPieces)(joinLines([...rows]));
  const swap = (text: string): string =>
    text.replace(/[a-z$&]/gi, (sign) => (given.includes(sign) ? sign : (signs.get(sign) ?? sign)));
  return {
    lines: lines.map((line) => (rows.has(line) ? { ...line, text: swap(line.text) } : line)),
    notes,
  };
}

const WORD = /\p{L}{3}/u;
const DRAWN = /[#%.@|\u2500-\u25ff⬛]/;
const WALLED = /^\s*([#%|\u2500-\u25ff⬛]).*\1\s*$/;

/** Keys side by side look like a word. Their row is drawn like the others, and is as wide as one. */
function rowsAmong(lines: readonly TextLine[]): TextLine[] {
  const plain = lines.filter(({ text }) => DRAWN.test(text) && !WORD.test(text));
  const widths = new Set(plain.map(widthOf));
  const [first, last] = [plain[0]?.number, plain.at(-1)?.number ?? 0];
  return lines.filter((line) => {
    const { text, number } = line;
    if (!WORD.test(text)) return true;
    if (number > first && number < last) return widths.has(widthOf(line)) || WALLED.test(text);
    return widths.has(widthOf(line)) && DRAWN.test(text) && !/\S\s+\S/.test(text);
  });
}

function swapsUnderKeys(drawing: string): Swaps {
  const signs = new Map(Array.from(KEYS_AND_DOORS, (sign, index) => [sign, standIn(index)]));
  const notes: Phrase[] = [];
  const isKeyless = (door: string): boolean =>
    drawing.includes(door) && !drawing.includes(door.toLowerCase());
  // The posts of a micromouse file.
  if (/o-+o/.test(drawing)) signs.delete('o');
  if (!drawing.includes(KEYS_START) && isKeyless('S')) signs.delete('S');
  signs.set(KEYS_GOAL, 'E');
  const goal = drawing.includes(KEYS_GOAL) ? undefined : KEYLESS_GOALS.find(isKeyless);
  if (goal) {
    signs.delete(goal);
    notes.push(say.puzzleFiles.keylessGoal(goal));
  }
  return { signs, notes };
}
