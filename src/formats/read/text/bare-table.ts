// What a spreadsheet or a data frame saves around a table: labels, and margins of empty fields.
import type { Phrase } from '../../../messages/phrase.ts';
import { GOAL_SIGNS, START_SIGNS } from '../ends.ts';
import { findLabels, indexesUnder, isShortHeading, unquoted } from './labels.ts';
import { isBlank, LONGEST_ROW, type TextLine } from './lines.ts';
import { hasWords } from './signs.ts';

/** Separators that a drawing of a maze has too. */
const DRAWING = ['|', ' '];
const SEPARATORS = [';', '\t', ',', ...DRAWING];
/** An array in a program has neither labels nor margins. */
const ARRAY = /[[{](?!\d+ rows)\s*(?:$|[[{]|[^\s,\]]{1,30}(?:\s*,|\s)\s*[^\s\]])/;
export const MARKDOWN_RULE = /^\s*\|?\s?:?-{2}[-:| ]*$/;
const COMMENT = /^\s*(?:#\s+\p{L}{2}|\/\/)/u;
/** A sign, a number, a word, or a label of R's. */
const FIELD = /^(?:.?|[-+\d.,]+(?:e[+-]\d+)?|\p{L}+|.:\d+|\[\d+,\])$/iu;
const END = new RegExp(`^[${START_SIGNS}${GOAL_SIGNS}23]$`, 'i');
/** The top of a file shows how it is laid out: so many lines, and more while they are short. */
const [LEAST_LINES, SAMPLE_LENGTH] = [12, 50_000];

interface Row {
  readonly line: TextLine;
  readonly fields: readonly string[];
}

export interface BareTable {
  readonly lines: readonly TextLine[];
  readonly notes: readonly Phrase[];
}

/** Which fields of a table's rows are tiles. */
interface Crop {
  readonly separator: string;
  readonly width: number;
  /** The columns that are not margins, and how many of them are labels. */
  readonly left: number;
  readonly right: number;
  readonly indexes: number;
}

/** Text with only the tiles left of its table, if it holds one. */
export function bareTable(lines: readonly TextLine[], costs: boolean): BareTable {
  let length = 0;
  const top = lines.filter(
    ({ text }, at) => (length += text.length + 1) < SAMPLE_LENGTH || at < LEAST_LINES,
  );
  const isOther = top.some(({ text }) => text.length > LONGEST_ROW || ARRAY.test(text));
  for (const separator of isOther ? [] : SEPARATORS) {
    const rows = rowsIn(top, separator);
    if (rows.length < 2) continue;
    const width = rows[0].fields.length;
    const margins = DRAWING.includes(separator) ? undefined : marginsOf(rows, costs);
    const [left, right] = margins ?? [0, width];
    const table = rows.map(({ fields }) => fields.slice(left, right));
    // Printed tables leave the corner out.
    const above = top.slice(0, top.indexOf(rows[0].line)).findLast(isWritten);
    const short = ['', ...trimmedFieldsOf(above?.text ?? '', separator)];
    const isShort = short.length === width && isShortHeading(short, table);
    const { heading, indexes, notes } = findLabels(isShort ? [short, ...table] : table, costs);
    const isSized = isSize(above, right - left - indexes, rows.length - Number(heading));
    const dropped = [(isShort || isSized) && above, heading && !isShort && rows[0].line];
    const body = lines.filter((line) => !dropped.includes(line));
    // Between spaces, such a field would pass for a tile a character.
    const needsSeparator =
      separator === ' ' && table.flat().some((field) => /^(?:".*"|-\d+)$/.test(field));
    if (indexes === 0 && !margins && !needsSeparator) return { lines: body, notes };
    return { lines: cropped(body, { separator, width, left, right, indexes }), notes };
  }
  return { lines, notes: [] };
}

/** Lines of another width stay as they are, to be dropped as titles or refused as broken rows. */
function cropped(lines: readonly TextLine[], crop: Crop): TextLine[] {
  const { separator, width, left, right, indexes } = crop;
  const isRow = ({ text }: TextLine): boolean =>
    !isCaption(trimmedFieldsOf(text, separator), separator);
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const isDrawing = DRAWING.includes(separator);
  const isWhole = left + indexes === 0 && right === width && !isDrawing;
  return lines.flatMap((line, at) => {
    if (COMMENT.test(line.text)) return [];
    const isOuter = at < first || at > last;
    if (isWhole && !isOuter) return line;
    if (MARKDOWN_RULE.test(line.text)) return [];
    const fields = fieldsOf(line.text, separator);
    if (fields.length !== width) return line;
    if (isOuter) return [];
    const margins = [...fields.slice(0, left), ...fields.slice(right)];
    if (margins.join('').trim() !== '') return line;
    const text = fields.slice(left + indexes, right).join(isDrawing ? ';' : separator);
    return { text, number: line.number };
  });
}

/** The lines that have as many fields as the middle one, if that is a row of a table. */
function rowsIn(lines: readonly TextLine[], separator: string): Row[] {
  const listed = lines
    .filter(isWritten)
    .map((line) => ({ line, fields: trimmedFieldsOf(line.text, separator) }))
    .filter(({ fields }) => fields.length > 1 && !isCaption(fields, separator));
  const middle = listed[listed.length >> 1]?.fields;
  // The first may be any label.
  if (!middle?.slice(1).every((field) => FIELD.test(unquoted(field)))) return [];
  const isRow = ({ fields }: Row): boolean => fields.length === middle.length;
  const block = listed.slice(listed.findIndex(isRow), listed.findLastIndex(isRow) + 1);
  // Where spaces are floor, rows only seem to have fields.
  return separator === ' ' && !block.every(isRow) ? [] : block.filter(isRow);
}

/** The first column with anything in it, and the end of the last. Nothing where empty fields may be floor. */
function marginsOf(
  rows: readonly Row[],
  costs: boolean,
): [left: number, right: number] | undefined {
  const isUsed = rows[0].fields.map((_, column) => rows.some(({ fields }) => fields[column]));
  const [left, right] = [isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1];
  const inner = rows.map(({ fields }) => fields.slice(left, right));
  // The corner above row labels is empty too.
  const tiles = (indexesUnder(inner[0], inner.slice(1)) > 0 ? inner.slice(1) : inner).flat();
  const signs = new Set(tiles.map(unquoted).filter((sign) => !END.test(sign)));
  const hasOwnFloor = !tiles.includes('') && (signs.size > 1 || signs.has('0') || signs.has('.'));
  return right - left > 1 && (costs || hasOwnFloor) ? [left, right] : undefined;
}

/** True for no field, or words: in one field, which a spreadsheet pads with empty ones, or as a sentence. */
function isCaption(fields: readonly string[], separator: string): boolean {
  if (separator === ' ') return hasWords(fields.join(' '));
  const filled = fields.filter(Boolean);
  const words = filled.length > 1 ? /\p{L} .*\p{L}|\p{L} \d/u : /\p{L}{2}/u;
  return filled.every((field) => words.test(field));
}

/** Whether a line states the size of a table, which may go on past the rows seen. */
function isSize(line: TextLine | undefined, columns: number, rowsSeen: number): boolean {
  const sizes = /^\s*(\d+)[\s,;]+(\d+)\s*$/
    .exec(line?.text ?? '')
    ?.slice(1)
    .map(Number);
  return sizes?.some((size, at) => size === columns && sizes[1 - at] >= rowsSeen) === true;
}

function isWritten(line: TextLine): boolean {
  return !isBlank(line) && !MARKDOWN_RULE.test(line.text);
}

/** Markdown puts a bar before a row, and mostly one after it. */
export function withoutOuterBars(text: string): string {
  return text.replace(/^\s*\|(.*)\|\s*$|^\| (\S.*)/, '$1$2');
}

function trimmedFieldsOf(text: string, separator: string): string[] {
  return fieldsOf(text, separator).map((field) => field.trim());
}

function fieldsOf(text: string, separator: string): string[] {
  if (separator === ' ') return text.trim().split(/ +/);
  return (separator === '|' ? withoutOuterBars(text) : text).split(separator);
}
