import { quote } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import { lineError, type TextLine } from './lines.ts';
import { thinned } from './signs.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** Numbers with a fraction, between spaces, as numpy and MATLAB save them. */
const DECIMALS = /^\s*\d\.\d*(?:e[+-]\d+)?\s+\d\./i;
const REMARK = /\s(?:\/\/|#\s*\p{L}{2}).*/u;
const MARKDOWN_RULE = /^\s*\|?\s?:?-{2}[-:| ]*$/;

/** Rewrites a table with separators as one sign a tile. Gives nothing for any other text. */
export function tableRows(lines: readonly TextLine[]): TextLine[] | undefined {
  const drawn = lines.filter(({ text }) => /##|██|%%|111|xx/i.test(text)).length;
  const sample = lines.filter(({ text }) => /[,;\t|]/.test(text) || DECIMALS.test(text));
  if (sample.length < 2 || sample.length <= drawn) return undefined;
  const middle = sample.slice(Math.max(0, (sample.length >> 1) - 4)).slice(0, 9);
  const votes = SEPARATORS.map(
    (separator) => middle.filter(({ text }) => isTableRow(text, separator)).length,
  );
  if (Math.max(...votes) < 2) return undefined;
  const separator = SEPARATORS[votes.indexOf(Math.max(...votes))];

  let indexed = false;
  return lines.flatMap((line) => {
    if (MARKDOWN_RULE.test(line.text)) return [];
    // Large tables are plain, and splitting them into fields would take most of the time.
    const step = indexed ? 0 : plainStep(line.text, separator);
    if (step > 0) {
      const text = thinned(line.text.trim(), step);
      return countsUp(text.split('', 11)) ? [] : { ...line, text };
    }
    const fields = fieldsOf(line.text, separator);
    if (countsUp(fields) || (fields[0] === '' && countsUp(fields.slice(1)))) {
      indexed = fields[0] === '' && separator !== '|';
      return [];
    }
    if (indexed) fields.shift();
    const bad = fields.find((field) => field.length > 1);
    if (bad === undefined) return { ...line, text: fields.map((field) => field || ' ').join('') };
    if (fields.filter((field) => /^[01#.]$/.test(field)).length <= Math.max(1, fields.length / 2))
      return line;
    throw lineError(line, say.reading.unknownSign(quote(bad)));
  });
}

/** How far apart a row's fields are, where they are single signs at even steps; otherwise 0. */
export function plainStep(text: string, separator: string): number {
  const sign = `[^\\s${separator}]`;
  const fits = (padding: string): boolean =>
    new RegExp(`^ *${sign}(?:[${separator}]${padding}${sign})* *$`).test(text);
  return fits('') ? 2 : fits(' ') ? 3 : 0;
}

function isTableRow(text: string, separator: string): boolean {
  const fields = fieldsOf(text, separator);
  const long = fields.filter((field) => field.length > 1).length;
  return fields.length > 1 && long < fields.length / 3;
}

function fieldsOf(text: string, separator: string): string[] {
  const row = text.replace(REMARK, '');
  const spaced = DECIMALS.test(row) && !row.includes(separator);
  return (spaced ? row.trim().split(/\s+/) : row.split(separator)).map(signOf);
}

/** A field without its padding, quotes or fraction. */
function signOf(field: string): string {
  const bare = field.trim();
  if (bare.length < 2) return bare;
  const value = bare.replace(/^(["'])(.*)\1$/, '$2').trim();
  if (/^(?:true|false)$/i.test(value)) return value.length === 4 ? '1' : '0';
  return /^\d(?:[.,]0*)?(?:e[+-]0+)?$/i.test(value) ? value[0] : value;
}

/** True for a row of column numbers. */
function countsUp(fields: readonly string[]): boolean {
  const first = Number(fields[0] || NaN);
  return fields.length > 3 && first <= 1 && fields.every((field, at) => field === `${first + at}`);
}
