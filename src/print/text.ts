import { InputError, quote } from '../core/errors.ts';
import type { Box, Point } from '../core/grid/geometry.ts';
import type { Surface } from '../draw/surface.ts';
import { say } from '../messages/phrase.ts';
import { runsOf, widthOfRuns, type Run } from './font.ts';
import { USUAL_SIZE, type Lettering } from './lettering.ts';

/** A line of text, placed by the left end of its baseline, or by its centre or right end. */
export interface Label extends Point {
  readonly text: string;
  readonly size: number;
  /** Black unless said otherwise. */
  readonly colour?: string;
  readonly bold?: boolean;
  readonly align?: 'centre' | 'right';
}

/** A page, in points from its top left corner. */
export interface Sheet extends Surface {
  /** Sets a line in the embedded font. @throws InputError unless that has all its characters. */
  write(line: Label): void;
  paste(png: Uint8Array, box: Box): void;
}

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]/gu;
/** The soft hyphen and the spaces of no width, which matter only where lines are broken. */
const BREAKS = /[\u00ad\u200b\u2060\ufeff]/g;

const printable = (text: string): string =>
  text.replace(UNPRINTABLE, ' ').replace(BREAKS, '').normalize();

/** Writes anybody's text, shrunk where it would be wider than `room`. */
export function writeFitted(sheet: Sheet, line: Label, room: number, lettering?: Lettering): void {
  const text = printable(line.text);
  if (text === '') return;
  const runs = runsOf(text, line.bold);
  if (runs) {
    sheet.write({ ...line, text, size: Math.min(line.size, room / widthOfRuns(runs)) });
    return;
  }
  if (!lettering) throw new InputError(say.worksheet.noFont(quote(text)));
  const { bold = false } = line;
  const usual = lettering(text, bold);
  const size = Math.min(line.size, room / usual.width);
  const { width, height, ascent } = usual;
  const { png } = size > USUAL_SIZE ? lettering(text, bold, size) : usual;
  const top = line.y - ascent * size;
  const left = leftEnd(line, width * size);
  sheet.paste(png, { left, top, right: left + width * size, bottom: top + height * size });
}

/** The width in ems of a text as `writeFitted` sets it. That of a picture is a guess. */
export function textWidth(anyText: string, bold = false): number {
  const text = printable(anyText);
  const runs = runsOf(text, bold);
  return runs ? widthOfRuns(runs) : Array.from(text).length;
}

/** What a sheet needs to write a line: its runs, where it begins and how wide it is, in points. */
export function typeset(line: Label): { runs: Run[]; left: number; width: number } {
  const runs = runsOf(line.text, line.bold);
  if (!runs) throw new InputError(say.worksheet.noFont(quote(line.text)));
  const width = widthOfRuns(runs) * line.size;
  return { runs, left: leftEnd(line, width), width };
}

const leftEnd = ({ x, align }: Label, width: number): number =>
  x - width * (align ? { centre: 0.5, right: 1 }[align] : 0);

/** A flag, or a sign with all that joins it. `Intl.Segmenter` would need Firefox 125. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** A text cut to so many characters, by an ellipsis in its middle. */
export function shortened(text: string, most: number): string {
  const characters = text.match(CHARACTER) ?? [];
  if (characters.length <= most) return text;
  return [...characters.slice(0, most / 2), '…', ...characters.slice(-most / 2)].join('');
}
