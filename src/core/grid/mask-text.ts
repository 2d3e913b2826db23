import { grouped } from '../../messages/numbers.ts';
import { say } from '../../messages/phrase.ts';
import { InputError, quote } from '../errors.ts';
import { LONGEST_SIDE } from './layout.ts';

/*
 * Drawn cells as text: `cells1.30x20.` and then the lengths of the runs of cells, row after row,
 * left out and kept by turns. A length is written in base 31, most significant digit first.
 */
const VERSION = 1;
const LAST_DIGITS = '0123456789abcdefghijklmnopqrstu';
const LEADING_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZvwxyz';
const BASE = LAST_DIGITS.length;

export const LONGEST_MASK = 1_000_000;

export interface DrawnMask {
  readonly columns: number;
  readonly rows: number;
  /** Cells left out, cells kept, cells left out, and so on. */
  readonly runs: readonly number[];
}

/** Writes cells, 0 where left out, as the `mask` of a recipe. */
export function encodeMask(cells: Uint8Array, columns: number, rows: number): string {
  if (
    ![columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE)
  ) {
    throw new InputError(say.maskWriting.maskRange(LONGEST_SIDE, columns, rows));
  }
  if (cells?.length !== columns * rows) {
    throw new InputError(say.maskWriting.maskLength(columns, rows, grouped(cells?.length ?? 0)));
  }
  let text = `cells${VERSION}.${columns}x${rows}.`;
  for (let first = 0, kept = false; first < cells.length; kept = !kept) {
    let end = first;
    while (end < cells.length && Boolean(cells[end]) === kept) end++;
    text += numeral(end - first, LAST_DIGITS);
    checkLength(text);
    first = end;
  }
  return text;
}

/** True for text that is meant as drawn cells, whether or not it is sound. */
export function isDrawn(text: string): boolean {
  return /^cells\d+\./.test(text);
}

/** Reads and checks what `encodeMask` wrote, allocating nothing per cell. */
export function decodeMask(text: string): DrawnMask {
  checkLength(text);
  if (!text.startsWith(`cells${VERSION}.`)) {
    throw new InputError(say.recipe.newerMask(quote(text)));
  }
  const damaged = new InputError(say.recipe.damagedMask(quote(text)));
  const match = /^\w+\.([1-9]\d*)x([1-9]\d*)\.([A-Za-z\d]*[a-u\d])$/.exec(text);
  if (!match) throw damaged;
  const [columns, rows] = [Number(match[1]), Number(match[2])];
  if (Math.max(columns, rows) > LONGEST_SIDE) {
    throw new InputError(say.recipe.largeMask(LONGEST_SIDE, quote(text)));
  }
  const runs: number[] = [];
  let leading = 0;
  for (const digit of match[3]) {
    const ends = LAST_DIGITS.includes(digit);
    if (ends) runs.push(leading + LAST_DIGITS.indexOf(digit));
    leading = ends ? 0 : (leading + LEADING_DIGITS.indexOf(digit)) * BASE;
  }
  if (runs.reduce((sum, run) => sum + run) !== columns * rows) throw damaged;
  return { columns, rows, runs };
}

function numeral(value: number, digits: string): string {
  const leading = value < BASE ? '' : numeral(Math.floor(value / BASE), LEADING_DIGITS);
  return leading + digits[value % BASE];
}

function checkLength(text: string): void {
  if (text.length > LONGEST_MASK) {
    throw new InputError(say.recipe.detailedMask(grouped(LONGEST_MASK)));
  }
}
