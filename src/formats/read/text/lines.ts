import { InputError } from '../../../core/errors.ts';
import { LONGEST_SIDE } from '../../../core/grid/layout.ts';
import { grouped } from '../../../messages/numbers.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';

const MOST_LINES = 2_000_000;
/** Enough for the widest maze, with each tile a number as long as numpy writes them. */
export const LONGEST_ROW = 32 * LONGEST_SIDE;
/** What decoding leaves of bytes that are not UTF-8. */
export const LOST_SIGN = '\ufffd';

/** A line of text, and where it stands in the file, from 1. */
export interface TextLine {
  readonly text: string;
  readonly number: number;
}

export function lineError({ number }: TextLine, cause: Phrase): InputError {
  return new InputError(say.reading.atLine(number, cause));
}

export function joinLines(lines: readonly TextLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** The lines with their text changed. */
export function rewrite(lines: readonly TextLine[], change: (text: string) => string): TextLine[] {
  return lines.map(({ text, number }) => ({ text: change(text), number }));
}

export function isBlank({ text }: TextLine): boolean {
  return text.trim() === '';
}

/** Where a line's last sign ends. */
export function widthOf({ text }: TextLine): number {
  return text.trimEnd().length;
}

export function widest(lines: readonly TextLine[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** The length of some lines, where all that are not empty have the same. */
export function paddedLength(lines: readonly TextLine[]): number | undefined {
  const lengths = new Set(lines.map(({ text }) => text.length).filter(Boolean));
  return lengths.size === 1 ? [...lengths][0] : undefined;
}

const COMMENTED = /^\s*\/\/+/;
const QUOTED = /^ {0,8}>(?: ?>){0,8} ?/;
// oxlint-disable-next-line no-control-regex -- the colour codes of a terminal
const INVISIBLE = /\x1b\[[\d;]{0,40}m|[\x1a\p{Cf}\ufe0e\ufe0f]/gu;
/** Non-breaking and wide spaces, the ellipsis, and full-width forms of ASCII. */
const OTHER_WIDTHS = /[\u00a0\u2000-\u200a\u2026\u202f\u3000\uff01-\uff5e]+/g;
const FENCE = /^[\w ]{1,60}= ?[rf]?(?:"""|'''|`)|(?:"""|'''|`)[;)]?/g;
const MARKDOWN_ESCAPE = /\\(?=[#*]|$)/g;

/** Text without invisible signs, and with the plain form of each sign that has several. */
export function tidySigns(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(OTHER_WIDTHS, (signs) => signs.normalize('NFKC'))
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[‐‒−]/g, '-');
}

/** Splits text into lines, and undoes what editors, mail and chat programs add to it. */
export function tidyLines(text: string): TextLine[] {
  const texts = tidySigns(text).split(/\r\n|[\n\r\u2028\u2029]/, MOST_LINES + 1);
  if (texts.length > MOST_LINES) {
    throw new InputError(say.reading.manyLines(grouped(MOST_LINES)));
  }
  // A lone ">" is an arrow at an entrance, and taking it away would shift its row.
  const quoted = texts.filter((line) => QUOTED.test(line)).length > 1;
  const commented = texts.every((line) => COMMENTED.test(line) || line.trim() === '');
  const prefix = commented ? COMMENTED : quoted ? QUOTED : '';
  return texts.map((line, index) => ({
    text: line.replace(prefix, '').replace(FENCE, '').replace(MARKDOWN_ESCAPE, ''),
    number: index + 1,
  }));
}

/** Of several ways to restore the same lines, the first that gives the fewest different widths. */
export function evenest(ways: readonly TextLine[][]): TextLine[] {
  const widths = ways.map((lines) => new Set(lines.map(widthOf)).size);
  return ways[widths.indexOf(Math.min(...widths))];
}

/** Turns tabs into spaces, at the tab stops that line the rows up best. */
export function expandTabs(lines: TextLine[]): TextLine[] {
  if (!lines.some(({ text }) => text.includes('\t'))) return lines;
  const wide = lines.find((line) => widthOf(line) > 4 * LONGEST_SIDE + 1);
  if (wide) throw lineError(wide, say.signs.longLine());
  const expand = (text: string, stop: number): string =>
    text.replace(/([^\t]*)(\t|$)/g, (_, run: string, tab: string) =>
      tab ? run + ' '.repeat(stop - (run.length % stop)) : run,
    );
  return evenest([8, 4, 2, 1].map((stop) => rewrite(lines, (text) => expand(text, stop))));
}
