// The labels that pandas, R and spreadsheets put on the columns and rows of a table.
import { InputError } from '../../../core/errors.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { GOAL_SIGNS, START_SIGNS } from '../ends.ts';

/** Rows of fields, with any quotes that they have. */
type Table = readonly (readonly string[])[];

export interface Labels {
  /** Whether the first row names the columns, and how many columns name the rows. */
  readonly heading: boolean;
  readonly indexes: number;
  readonly notes: readonly Phrase[];
}

/** What numbers that count up are. `tiles` is for a maze that needs them as its ends. */
type Verdict = 'labels' | 'data' | 'tiles' | 'unclear';

const END = new RegExp(`^[${START_SIGNS}${GOAL_SIGNS}]$`, 'i');
const CORNER = /^(?:|id|index|row|y|unnamed: 0)$/i;
/** Fewer numbers count up by chance. */
const SURE_COUNT = 5;

export function unquoted(field: string): string {
  return field.replace(/^(["'])(.*)\1$/, '$2');
}

/** How many columns of row labels a heading leaves room for, if it surely is the heading of such rows. */
export function indexesUnder(heading: readonly string[], rows: Table): number {
  const fields = heading.map(labelOf);
  const corners = fields.findIndex((field) => !CORNER.test(field));
  if (corners < 1) return 0;
  const heads = fields.slice(corners);
  const index = rows.map(([first]) => labelOf(first));
  const isSure = areNames(heads) ? isSeries(heads) : countsUp(heads);
  if (isSeries(index) && (isSure || (areNames(heads) && index.length > 2))) return corners;
  // Sorted or filtered rows keep their old numbers.
  const isLong = isSure && heads.length > (heads[0] === '1' ? 3 : 2);
  return isLong && new Set(index).size === index.length ? corners : 0;
}

/** The same for a heading that was given its corner, as it had none. Then the rows must count. */
export function isShortHeading(heading: readonly string[], rows: Table): boolean {
  return indexesUnder(heading, rows) === 1 && isSeries(rows.map(([first]) => labelOf(first)));
}

/** @throws InputError where numbers that count up could be labels as well as not. */
export function findLabels(table: Table, costs: boolean): Labels {
  const [first, ...rest] = table;
  const indexes = indexesUnder(first, rest);
  const names = first.map(unquoted);
  // `A,B` are also a start and a goal.
  const isNamed = areNames(names) && isSeries(names) && names.some((name) => !END.test(name));
  if (indexes > 0 || isNamed) return { heading: true, indexes, notes: [] };

  const columns = first.map((_, column) => table.map((row) => row[column]));
  for (const [line, lines] of [['row', table] as const, ['column', columns] as const]) {
    const verdict = judge(lines, costs);
    if (verdict === 'data') continue;
    if (verdict === 'unclear') throw new InputError(say.signs.counting.unclear[line]());
    if (verdict === 'tiles')
      return { heading: false, indexes: 0, notes: [say.signs.counting.kept[line]()] };
    const notes = costs ? [say.signs.counting.skipped[line]()] : [];
    return { heading: line === 'row', indexes: Number(line === 'column'), notes };
  }
  return { heading: false, indexes: 0, notes: [] };
}

/** Judges the first of some rows, or of some columns. */
function judge([first, ...rest]: Table, costs: boolean): Verdict {
  const numbers = first.map(unquoted);
  if (rest.length === 0 || !countsUp(numbers)) return 'data';
  const others = rest.flat().filter((field) => /\d/.test(field));
  const isUnlike = (field: string): boolean =>
    /\d[.,]\d/.test(field) || (field === unquoted(field) && first[0] !== numbers[0]);
  if (others.length > 0 && others.every(isUnlike)) return 'labels';
  const bare = rest.map((line) => line.map(unquoted));
  return costs ? judgeCosts(numbers, bare) : judgeTiles(numbers.join(''), bare);
}

function judgeCosts(numbers: readonly string[], rest: Table): Verdict {
  if (numbers.length < 3 || isSeries(rest[0])) return 'data';
  if (numbers[0] === '1') return numbers.length < SURE_COUNT ? 'data' : 'unclear';
  // Labels are seldom all costs too.
  const used = new Set(rest.flat());
  const fits = numbers.length < SURE_COUNT && numbers.every((number) => used.has(number));
  return fits ? 'unclear' : 'labels';
}

/** The numbers up to 3 are also floor, wall, start and goal. They are tiles where that makes a maze. */
function judgeTiles(digits: string, rest: Table): Verdict {
  const lines = rest.map((line) => line.join(''));
  const holds = (signs: string): boolean => new RegExp(`[${signs}]`, 'i').test(lines.join(''));
  if (digits.includes('4') || (!holds('01') && holds(`^${START_SIGNS}${GOAL_SIGNS}23`)))
    return 'labels';
  if (digits.length < 3) return 'data';
  const isFramed =
    lines.length > 2 &&
    [lines[0], lines.at(-1)!].every((line) => /^1(?:1.|.1)1$/.test(line)) &&
    lines.every((line) => /^1|1$/.test(line));
  if (holds(`2${START_SIGNS}`) || isFramed) return 'labels';
  // A goal needs the start, and one line is no maze.
  if (holds(`3${GOAL_SIGNS}`) || lines.length < 2) return 'data';
  const isWalledOff = /^1+$/.test(lines[0].slice(digits.indexOf('2')));
  if (isWalledOff) return 'labels';
  return digits.endsWith('3') ? 'tiles' : 'unclear';
}

/** A label may be written as its column's numbers are, as in `2.0`. */
function labelOf(field: string): string {
  const text = unquoted(field);
  return /^\d+(?:\.\d*)?(?:e\+\d+)?$/i.test(text) ? String(Number(text)) : text;
}

function areNames(labels: readonly string[]): boolean {
  return (
    labels.length > 1 &&
    labels.every((label) => /[\p{L}[]/u.test(label)) &&
    new Set(labels).size === labels.length &&
    (isSeries(labels) || labels.some((label) => !END.test(label)))
  );
}

/** True for labels that count in steps of one, as `0 1 2`, `V1 V2 V3`, `[1,] [2,]` and `A B C` do. */
function isSeries(labels: readonly string[]): boolean {
  const [, stem, first, tail] = /^([^\d.-]*)(\d+)(\D*)$/.exec(labels[0] ?? '') ?? [];
  const labelAt = (at: number): string =>
    first ? stem + (Number(first) + at) + tail : String.fromCharCode(labels[0].charCodeAt(0) + at);
  // After Z, a spreadsheet goes on with AA.
  const counted = first ? labels : labels.slice(0, 26);
  return labels.length > 1 && counted.every((label, at) => label === labelAt(at));
}

function countsUp(fields: readonly string[]): boolean {
  return /^[01]$/.test(fields[0]) && isSeries(fields);
}
