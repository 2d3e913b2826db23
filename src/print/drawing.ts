import type { Box } from '../core/grid/geometry.ts';
import { traceLine } from '../draw/surface.ts';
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
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const OPENING = String.raw`[\p{Ps}\p{Pi}]`;
/** A character of a script without spaces, or a run of other ones, with its punctuation. */
const UNBROKEN = new RegExp(
  String.raw`${OPENING}*(?:[${UNSPACED}](?:(?!${OPENING})\p{P})*|[^\s${UNSPACED}]+)\s*`,
  'gu',
);

/** Breaks a text into lines that fit a width, all of about one length: at spaces, where that will do. */
export function linesOf(
  { text, size, bold }: Pick<Label, 'text' | 'size' | 'bold'>,
  width: number,
): string[] {
  const fits = (line: string, room: number): boolean => size * textWidth(line.trim(), bold) <= room;
  const words = (text.match(/\S+\s*/g) ?? []).flatMap((word) =>
    fits(word, width) ? word : word.match(UNBROKEN)!,
  );
  const within = (room: number): string[] => {
    const lines: string[] = [];
    for (const word of words) {
      const longer = lines.at(-1) + word;
      if (lines.length > 0 && fits(longer, room)) lines.splice(-1, 1, longer);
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
  sheet.stroke({ colour, width, cap: 'butt' }, (pen) => traceLine(pen, [left, top, right, top]));
}
