import type { Box } from '../core/grid/geometry.ts';
import type { Page } from './binding.ts';
import type { Lettering } from './lettering.ts';
import type { Worksheet } from './plan.ts';
import { textWidth, writeFitted, type Label, type Sheet } from './text.ts';

/** One page while it is drawn. */
export interface Drawing {
  readonly sheet: Sheet;
  readonly worksheet: Worksheet;
  readonly page: Page;
  /** Counted from 0. */
  readonly index: number;
  /** What lies within its margins. */
  readonly frame: Box;
  readonly lettering?: Lettering;
}

export function write({ sheet, lettering }: Drawing, line: Label, room: number): void {
  writeFitted(sheet, line, room, lettering);
}

/** In ems. */
export const LEADING = 1.4;
/** A word with the spaces after it or, in scripts without spaces, a character with its punctuation. */
const UNBROKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{P}*\s*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+\s*/gu;

/** Breaks a text into the fewest lines that fit a width, all of about one length. */
export function linesOf(
  { text, size, bold }: Pick<Label, 'text' | 'size' | 'bold'>,
  width: number,
): string[] {
  const within = (room: number): string[] => {
    const lines: string[] = [];
    for (const word of text.match(UNBROKEN) ?? []) {
      const longer = lines.at(-1) + word;
      if (lines.length > 0 && size * textWidth(longer.trim(), bold) <= room)
        lines.splice(-1, 1, longer);
      else lines.push(word);
    }
    return lines.map((line) => line.trim());
  };
  const fewest = within(width).length;
  let room = width;
  while (fewest > 1 && room > size && within(room - size).length === fewest) room -= size;
  return within(room);
}

/** Writes a text in as many lines as it needs, from the baseline of the first. Gives their height. */
export function writeParagraph(drawing: Drawing, first: Label, width: number): number {
  const lines = linesOf(first, width);
  const pitch = LEADING * first.size;
  // Lettered text is an opaque picture, which would otherwise cover the line above it.
  for (const [row, text] of [...lines.entries()].reverse()) {
    write(drawing, { ...first, text, y: first.y + row * pitch }, width);
  }
  return lines.length * pitch;
}

export function drawLine(
  { sheet }: Drawing,
  { left, right, top }: Omit<Box, 'bottom'>,
  width: number,
  colour: string,
): void {
  sheet.stroke({ colour, width, cap: 'butt' }, (pen) => {
    pen.moveTo(left, top);
    pen.lineTo(right, top);
  });
}
