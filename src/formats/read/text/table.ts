import { LONGEST_SIDE } from '../../../core/grid/layout.ts';
import { checkSize } from '../ends.ts';
import { unquoted } from './labels.ts';
import { EMPTY, type Key } from './legend/key.ts';
import { ROLES } from './legend/roles.ts';
import { joinLines, rewrite, type TextLine } from './lines.ts';
import { MARKDOWN_RULE, withoutOuterBars } from './bare-table.ts';
import { thinned } from './signs.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** Numbers with a fraction, between spaces, as numpy and MATLAB save them. */
const DECIMALS = /^\s*-?\d\.\d*(?:e[+-]\d+)?\s+-?\d\./i;
/** Whole numbers between spaces, among them one that is negative or that no row of 0 and 1 holds. */
const NUMBERS =
  /^(?=\s*-?\d)(?=.*(?:-\d|[2-9]\d))(?=.*\b0\b|.*-\d)\s*-?\d{1,3}(?: +-?\d{1,3}){2,}\s*$/;
const REMARK = /\s(?:\/\/|#\s*\p{L}{2}).*/u;
/** Walls side by side, which no table has. */
const WALL_RUN = /##|██|%%|111|xx|([^\w\s,;|"'.-])\1\1/i;
/** More different fields in a few rows are data or prose. */
const MOST_KINDS = 12;

const FLOOR_SIGN = /[0O.·░□⬜_-]/i;
const PADDING = new RegExp(`^${EMPTY}+|${EMPTY}+$`, 'gm');

interface Shape {
  readonly separator: string;
  /** The fields of several characters that recur, such as `-1` or `wall`. */
  readonly words: ReadonlySet<string>;
  /** How many fields a row has. */
  readonly width: number;
}

/** Rewrites a table with separators as one sign a tile. Gives nothing for any other text. */
export function tableRows(text: readonly TextLine[], key: Key): TextLine[] | undefined {
  const shape = shapeOf(text);
  if (!shape) return undefined;
  const { separator } = shape;
  if (ROLES.some((role) => key.signsFor(role).join('') === separator)) return undefined;
  // Where floor is written as a space, a last separator with nothing after it opens no field.
  const listed = text.filter((line) => line.text.includes(separator));
  const isEnded =
    listed.every((line) => line.text.endsWith(separator)) &&
    listed.some((line) => `${separator}${line.text}`.includes(`${separator} ${separator}`));
  const lines = isEnded
    ? rewrite(text, (row) => (row.endsWith(separator) ? row.slice(0, -1) : row))
    : text;
  const table: TextLine[] = [];
  const rows = lines.flatMap((line) => {
    if (MARKDOWN_RULE.test(line.text) || line.text === `sep=${separator}`) return [];
    // Large tables are plain, and splitting them into fields would take most of the time.
    const step = plainStep(line.text, separator);
    const plain = step > 0 ? thinned(line.text.trim(), step) : undefined;
    const fields = plain ? [] : fieldsOf(line.text, separator);
    if (fields.length > LONGEST_SIDE + 2) checkSize(fields.length, lines.length);
    if (plain === undefined && !isRow(fields, shape)) return line;
    const signs = fields.length > 1 && !plain ? fields.map((field) => key.shorten(field)) : fields;
    const row = { ...line, text: plain ?? signs.join('') };
    if (row.text !== '') table.push(row);
    return row;
  });
  return hasOwnFloor(table) ? rewrite(rows, (text) => text.replaceAll(EMPTY, ' ')) : rows;
}

/** How far apart a row's fields are, where they are single signs at even steps; otherwise 0. */
export function plainStep(text: string, separator: string): number {
  const sign = `[^\\s${separator}]`;
  const fits = (padding: string): boolean =>
    new RegExp(`^ *${sign}(?:[${separator}]${padding}${sign})* *$`).test(text);
  return fits('') ? 2 : fits(' ') ? 3 : 0;
}

function shapeOf(lines: readonly TextLine[]): Shape | undefined {
  const sample = lines.filter(({ text }) => /[,;\t|]/.test(text) || isSpaced(text));
  if (sample.length < 2 || sample.length <= lines.filter(({ text }) => WALL_RUN.test(text)).length)
    return undefined;
  // Bars may be the walls themselves.
  if ([sample[0], sample.at(-1)!].every(({ text }) => /^[\s|SE]*\|{3}[\s|SE]*$/.test(text)))
    return undefined;
  const middle = sample.slice(Math.max(0, (sample.length >> 1) - 4)).slice(0, 9);
  const shapes = SEPARATORS.map((separator) => {
    const rows = middle
      .map(({ text }) => fieldsOf(text, separator))
      .filter((row) => row.length > 1);
    const shape = { separator, words: recurringIn(rows), width: rows[rows.length >> 1]?.length };
    const isPlain = (row: string[]): boolean => strangersIn(row, shape) < row.length / 3;
    return { shape, votes: rows.filter(isPlain).length };
  });
  return shapes.sort((one, other) => other.votes - one.votes).find(({ votes }) => votes > 1)?.shape;
}

function recurringIn(rows: readonly string[][]): Set<string> {
  const wide = rows.filter((row) => row.length > 2).map((row) => new Set(row));
  const kinds = [...new Set(wide.flatMap((row) => [...row]))];
  if (kinds.length > MOST_KINDS) return new Set();
  const recurs = (field: string): boolean => wide.filter((row) => row.has(field)).length > 1;
  return new Set(kinds.filter((field) => /^(?:-?[\d.]+|\p{L}+|.)$/u.test(field) && recurs(field)));
}

function strangersIn(fields: readonly string[], { words }: Shape): number {
  return fields.filter((field) => field.length > 1 && !words.has(field)).length;
}

/** A line with a slip in it must count, or it would be dropped as a title without a word. */
function isRow(fields: readonly string[], shape: Shape): boolean {
  const strangers = strangersIn(fields, shape);
  const signs = fields.filter(Boolean).length - strangers;
  const isFull =
    fields.length === shape.width && fields.every((field) => /^(?:-?\d+|.(?::\d+)?)$/.test(field));
  return strangers === 0 || isFull || signs > Math.max(1, strangers);
}

/** True where floor has a sign, so that empty fields are only padding. */
function hasOwnFloor(table: readonly TextLine[]): boolean {
  const floored = table.filter(({ text }) => FLOOR_SIGN.test(text)).length;
  if (floored > Math.max(1, table.length / 3)) return true;
  const signs = joinLines(table.slice(0, 9)).replace(PADDING, '');
  return !signs.includes(EMPTY) && new Set(signs.match(/(.)(?=.*\1)/g)).size > 1;
}

function isSpaced(text: string): boolean {
  return DECIMALS.test(text) || NUMBERS.test(text);
}

function fieldsOf(text: string, separator: string): string[] {
  const row = text.replace(REMARK, '');
  if (
    !row.includes(separator) &&
    /^[-+\d.e\s]+$/i.test(row) &&
    (isSpaced(row) || /\d +-?\d+ +-?\d/.test(row))
  ) {
    return row.trim().split(/\s+/).map(signOf);
  }
  const inner = separator === '|' ? withoutOuterBars(row) : row;
  return inner.split(separator).map(signOf);
}

/** A field without its padding, quotes or fraction. */
function signOf(field: string): string {
  const bare = field.trim();
  if (bare.length < 2) return bare;
  const value = unquoted(bare).trim();
  if (/^(?:true|false)$/i.test(value)) return value.length === 4 ? '1' : '0';
  return value.replace(/^(-?\d+)(?:[.,]0*)?(?:e[+-]0+)?$/i, '$1');
}
