import { InputError, quote } from '../../../core/errors.ts';
import { isCost, MOST_COST } from '../../../core/terrain.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { checkSize, findMarks, GOAL_SIGNS, START_SIGNS, type Reading } from '../ends.ts';
import { readCostTiles } from '../tiles.ts';
import { secondMaze } from './block.ts';
import { findLabels } from './labels.ts';
import { lineError, rewrite, type TextLine } from './lines.ts';

const SEPARATORS = [';', '\t', ',', '|'];
/** The letter of an end, and after a colon its cost, unless that is 1. */
const END = new RegExp(`^[${START_SIGNS}${GOAL_SIGNS}](?::\\d+)?$`, 'i');
const WALL = /^(?:[#X█]?|-[\d.]+(?:e\+\d+)?|inf(?:inity)?|nan?|null|none)$/i;
/** Walls that could also be gaps in the data. */
const MISSING = /^(?:nan?)?$/i;
const NUMBER = /^\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
/** Digits and single signs with nothing between them, a tile each. */
const PACKED = new RegExp(`^[\\d#X█.${START_SIGNS}${GOAL_SIGNS}]+$`, 'i');
const REMARK = /(?:\/\/|#\s+\p{L}{2}).*/u;
/** What comes before the first bracket of an array in a program. */
const ASSIGNMENT = /^(?:.*[=:])?[\s\w.(]*(?=[[{])/;

/** Reads a table, an array or rows of digits as the costs of tiles. */
export function readCostTable(lines: readonly TextLine[]): Reading {
  const notes: Phrase[] = [];
  const rows = withoutLastSeparator(withoutTitles(withoutRulers(lines.flatMap(rowsIn), notes)));
  if (rows.length === 0) throw new InputError(say.costFiles.noTable());
  const closing = lines.find(({ text }) => /[\]}]\s*[\]}]/.test(text));
  const second = closing && rows.find(({ number }) => number > closing.number);
  const columns = fieldsOf(rows[0]).length;
  if (second && second !== rows[0] && fieldsOf(second).length === columns) throw secondMaze(second);
  checkSize(columns, rows.length);
  const costs = new Uint16Array(columns * rows.length);
  let missing: Phrase | undefined;
  const ends = rows.map((line, row) => {
    const fields = fieldsOf(line);
    if (fields.length !== columns)
      throw lineError(line, say.costFiles.ragged(fields.length, columns));
    fields.forEach((field, column) => (costs[row * columns + column] = costOf(field, line)));
    if (!missing && fields.some((field) => MISSING.test(field))) {
      notes.push((missing = say.costFiles.missing(line.number)));
    }
    const marked = /[^\d\s,;]/.test(line.text) ? fields : [];
    return {
      ...line,
      text: marked.map((field) => (END.test(field) ? field[0].toUpperCase() : ' ')).join(''),
    };
  });
  const marks = findMarks(ends, (column, row) => row * columns + column);
  return { ...readCostTiles(columns, costs, marks), notes };
}

/** The rows on a line, without brackets and quotes. A whole array may stand on one. */
function rowsIn({ text, number }: TextLine): TextLine[] {
  const bare = text.replace(REMARK, '').replace(/["']/g, '').replace(ASSIGNMENT, '');
  if (/^[-:|\s]*$|^\s*```/.test(bare)) return [];
  const rows = bare
    .split(/[\]})][\])},;\s]*/)
    .map((row) => row.replace(/[[{(]|^\s*\||\|\s*$/g, ''));
  return rows.filter((row) => row.trim() !== '').map((row) => ({ text: row, number }));
}

function fieldsOf({ text }: TextLine): string[] {
  const separator = SEPARATORS.find((each) => text.trim().includes(each));
  if (separator) return text.split(separator).map((field) => field.trim().replace(/,0+$/, ''));
  return PACKED.test(text.trim()) ? text.trim().split('') : text.trim().split(/\s+/);
}

/** Rows of digits may have the numbers of their columns above them, and then their own before them. */
function withoutRulers(lines: TextLine[], notes: Phrase[]): TextLine[] {
  const first = lines.findIndex(isRow);
  if (!/^\s*012\d*\s*$/.test(lines[first]?.text ?? '')) return lines;
  const rows = rewrite(lines.slice(first), (text) => text.replace(/^\s*\d+\s+(?=\S)/, '').trim());
  // After 9, a ruler begins again.
  const corner = rows
    .filter(({ text }) => text.length === rows[0].text.length)
    .map(({ text }) => text.slice(0, 10).split(''));
  const labels = findLabels(corner, true);
  if (!labels.heading) return lines;
  notes.push(...labels.notes);
  return rows.slice(1);
}

/** Drops lines of words above and below the table. Words within it are a fault. */
function withoutTitles(lines: TextLine[]): TextLine[] {
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** A comma at the end of every row is no column of walls. */
function withoutLastSeparator(rows: TextLine[]): TextLine[] {
  const trailing = /[,;]\s*$/;
  if (!rows.slice(0, -1).every(({ text }) => trailing.test(text))) return rows;
  return rewrite(rows, (text) => text.replace(trailing, ''));
}

/** A line with a slip in it must count, or it would be dropped as a title without a word. */
function isRow(line: TextLine): boolean {
  const fields = fieldsOf(line).filter(Boolean);
  const isTile = (field: string): boolean =>
    NUMBER.test(field) || WALL.test(field) || field === '.';
  if (SEPARATORS.some((each) => line.text.includes(each)))
    return (
      fields.some((field) => isTile(field) || /^[SE](?::\d+)?$/.test(field)) ||
      fieldsOf(line).every((field) => END.test(field))
    );
  const others = fields.filter((field) => !isTile(field) && !END.test(field)).join('');
  return others.replace(/\d/g, '').length < fields.join('').length / 3;
}

function costOf(field: string, line: TextLine): number {
  const cost = Number(field);
  if (NUMBER.test(field) && (cost === 0 || isCost(cost))) return cost;
  if (WALL.test(field)) return 0;
  const ownCost = Number(field.slice(2) || 1);
  if ((field === '.' || END.test(field)) && isCost(ownCost)) return ownCost;
  throw lineError(line, say.costFiles.badCost(MOST_COST, quote(field)));
}
