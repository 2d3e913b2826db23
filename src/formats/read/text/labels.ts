// The labels that pandas, R and spreadsheets put on the columns and rows of a table.
import { GOAL_SIGNS, START_SIGNS } from '../ends.ts';

const END = new RegExp(`^[${START_SIGNS}${GOAL_SIGNS}]$`, 'i');
const CORNER = /^(?:|id|index|row|y|unnamed: 0)$/i;
/** So many rows show whether their first fields are labels. */
export const ROWS_TO_TELL = 4;

/** True for labels that count in steps of one, as `0 1 2`, `V1 V2 V3` and `A B C` do. */
export function isSeries(labels: readonly string[]): boolean {
  const [, stem, first] = /^([^\d.-]*)(\d+)$/.exec(labels[0] ?? '') ?? [];
  const labelAt = (at: number): string =>
    first ? stem + (Number(first) + at) : String.fromCharCode(labels[0].charCodeAt(0) + at);
  // After Z, a spreadsheet goes on with AA.
  const counted = first ? labels : labels.slice(0, 26);
  return labels.length > 1 && counted.every((label, at) => label === labelAt(at));
}

/** True for at least so many numbers that count from 0 or 1. */
export function countsUp(fields: readonly string[], least: number): boolean {
  return fields.length >= least && /^[01]$/.test(fields[0]) && isSeries(fields);
}

/** What a heading labels: the columns, or `both` those and the rows. */
export type Labels = 'columns' | 'both' | undefined;

/** Gives nothing unless a line is surely the heading of the rows `below` it. */
export function labelledBy(fields: readonly string[], below: readonly string[][]): Labels {
  const line = fields.slice(0, fields.findLastIndex(Boolean) + 1);
  // Printed tables leave the corner out.
  const isShort = below.every((row) => row.length === fields.length + 1);
  const heads = isShort ? line : line.slice(1);
  const isNamed =
    heads.every((head) => /\p{L}/u.test(head)) &&
    new Set(heads).size === heads.length &&
    (isSeries(heads) || heads.some((head) => !END.test(head)));
  const index = below.map(([first]) => first);
  if (isShort || CORNER.test(line[0])) {
    if (isSeries(index) && heads.length > 1 && (isNamed || countsUp(heads, 2))) return 'both';
    // Sorted or filtered rows keep their old numbers.
    const isLong =
      isSeries(heads) && (isNamed ? heads.length > 2 : countsUp(heads, heads[0] === '0' ? 3 : 4));
    if (!isShort && isLong && new Set(index).size === index.length) return 'both';
  }
  return line.length > 2 && isNamed && isSeries(line) ? 'columns' : undefined;
}
