import { InputError, quote } from '../core/errors.ts';
import type { Box, Point } from '../core/grid/geometry.ts';
import type { Surface } from '../draw/surface.ts';
import { say } from '../messages/phrase.ts';
import type { Lettering } from './lettering.ts';

/** A line of text, placed by the left end of its baseline, or by the right end. */
export interface Label extends Point {
  readonly text: string;
  readonly size: number;
  readonly colour: string;
  readonly bold?: boolean;
  readonly align?: 'right';
}

/** A page, in points from its top left corner. */
export interface Sheet extends Surface {
  /** Sets a line in Helvetica, which must have all its characters. */
  write(line: Label): void;
  paste(png: Uint8Array, box: Box): void;
}

/** What the standard PDF fonts can set, less the soft hyphen, which they would print. */
const STANDARD = /^[ -~\u00a0-\u00ac\u00ae-\u00ffŒœŠšŸŽž–—‘’‚“”„†‡•…‰‹›€™]*$/;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]/gu;

/** Writes anybody's text, shrunk where it would be wider than `room`. */
export function writeFitted(sheet: Sheet, line: Label, room: number, lettering?: Lettering): void {
  const text = line.text.replace(UNPRINTABLE, ' ');
  if (text === '') return;
  if (STANDARD.test(text)) {
    sheet.write({ ...line, text, size: Math.min(line.size, room / roughWidth(text)) });
    return;
  }
  if (!lettering) throw new InputError(say.worksheet.noFont(quote(text)));
  const { png, width, height, ascent } = lettering(text, line.bold ?? false);
  const size = Math.min(line.size, room / width);
  const top = line.y - ascent * size;
  const left = line.x - (line.align ? width * size : 0);
  sheet.paste(png, {
    left,
    top,
    right: left + width * size,
    bottom: top + height * size,
  });
}

/** At least the width of a text in bold Helvetica, in ems. */
export function roughWidth(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[ fijlt!'(),\-./:;I·]/.test(character)) width += 0.34;
    else if (/[a-ln-vx-z\dà-åç-ÿ]/.test(character)) width += 0.62;
    else width += /[A-LN-VX-Z]/.test(character) ? 0.78 : 1;
  }
  return width;
}

/** A flag, or a sign with all that joins it. `Intl.Segmenter` would need Firefox 125. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** A text cut to so many characters, by an ellipsis in its middle. */
export function shortened(text: string, most: number): string {
  const characters = text.match(CHARACTER) ?? [];
  if (characters.length <= most) return text;
  return [...characters.slice(0, most / 2), '…', ...characters.slice(-most / 2)].join('');
}
