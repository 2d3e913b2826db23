import { InputError } from '../../core/errors.ts';
import type { ShapeId } from '../../core/grid/shapes.ts';
import { say } from '../../messages/phrase.ts';
import { blank, boxOf, cropped, type Mask } from '../masks/mask.ts';
import { edgeLength, piecesOf } from '../masks/pieces.ts';
import { CAP_HEIGHT, glyphOf, type Glyph } from './alphabet.ts';
import { outlineOf, type Outline } from './cells.ts';

/** Draws what the alphabet lacks, a dot for each cell. `fine` asks for more cells and lighter strokes. */
export type DrawText = (text: string, baseline: number, fine?: boolean) => Glyph;

const LONGEST_WORD = 40;
/** As many whole words as make a short line, or one long word. A hyphen may end a line. */
const LINE = /\S.{0,4}(?:-|(?=\s|$))|[^\s-]+-?|-/gu;
/** Scripts whose letters stand apart. The rest join or run leftwards, and are drawn in one piece. */
const APART = String.raw`\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Han}\p{N}\p{P}`;
const LETTER = new RegExp(String.raw`[${APART}]\p{M}*| |[^${APART}]+`, 'gu');
/** In cells: a longer line leaves no room for a pencil in a book of 6 by 9 inches. */
const WIDEST_LINE = 112;
const [LETTER_GAP, SPACE, LINE_GAP] = [3, 4, 2];
/** A letter that keeps less than this share of its edges has strokes that run together. */
const CLEAR_EDGES = 0.8;

/** The cells of a word. The first line begins top left and the last ends bottom right. */
export function letterWord(typed: string, draw: DrawText): Mask {
  const word = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (Array.from(word).length > LONGEST_WORD) {
    throw new InputError(say.outline.longWord(LONGEST_WORD));
  }
  const fine = word.match(LETTER)?.some((letter) => isClogged(letter, draw));
  const drawAlike: DrawText = (text, baseline) => draw(text, baseline, fine);
  const lines = (word.match(LINE) ?? []).flatMap((line) => wrapped(line.trim(), drawAlike));
  if (lines.length === 0) throw new InputError(say.outline.noLetters());
  const width = Math.max(...lines.map((line) => line.width));
  const height = lines.reduce((sum, line) => sum + line.height + LINE_GAP, -LINE_GAP);
  const page = blank({ width, height });
  let top = 0;
  lines.forEach((line, at) => {
    stamp(page, line, Math.round(((width - line.width) * at) / (lines.length - 1 || 1)), top);
    top += line.height + LINE_GAP;
  });
  return page;
}

/** Each dot becomes `zoom` cells a side. It takes two triangles to be as wide as one is high. */
export function wordOutline(word: Mask, shape: ShapeId, zoom = 1): Outline {
  const across = shape === 'triangle' ? 2 * zoom : zoom;
  const [columns, rows] = [word.width * across, word.height * zoom];
  const cells = new Uint8Array(columns * rows).map((_, cell) => {
    const [x, y] = [(cell % columns) / across, cell / columns / zoom].map(Math.floor);
    return word.dots[y * word.width + x];
  });
  return outlineOf({ shape, columns, rows }, cells);
}

function isClogged(letter: string, draw: DrawText): boolean {
  if (letter === ' ' || glyphOf(letter)) return false;
  const [bold, fine] = [false, true].map((isFine) => {
    const glyph = trimmedGlyph(draw(letter, CAP_HEIGHT, isFine));
    if (!glyph) return 0;
    const edges = piecesOf(glyph, 'sides').map((piece) => edgeLength(piece, glyph));
    return edges.reduce((sum, edge) => sum + edge) / (glyph.width + glyph.height);
  });
  return bold < CLEAR_EDGES * fine;
}

/** One line, or several of about as many letters each where it would be too long. */
function wrapped(text: string, draw: DrawText): Mask[] {
  const letters = text.match(LETTER)!;
  for (let each = letters.length, count = 1; ; each = Math.ceil(letters.length / ++count)) {
    const lines = Array.from({ length: count }, (_, at) =>
      letterLine(letters.slice(at * each, (at + 1) * each), draw),
    ).filter((line) => line !== undefined);
    if (each === 1 || lines.every(({ width }) => width <= WIDEST_LINE)) return lines;
  }
}

function letterLine(letters: readonly string[], draw: DrawText): Mask | undefined {
  const placed: { glyph: Glyph; left: number }[] = [];
  let width = 0;
  for (const letter of letters) {
    const glyph =
      letter === ' ' ? undefined : (glyphOf(letter) ?? trimmedGlyph(draw(letter, CAP_HEIGHT)));
    if (glyph) placed.push({ glyph, left: width });
    width += glyph ? glyph.width + LETTER_GAP : SPACE;
  }
  if (placed.length === 0) return undefined;
  const top = Math.min(0, ...placed.map(({ glyph }) => glyph.top));
  const bottom = Math.max(CAP_HEIGHT + 1, ...placed.map(({ glyph }) => glyph.top + glyph.height));
  const line = blank({ width, height: bottom - top });
  for (const { glyph, left } of placed) stamp(line, glyph, left, glyph.top - top);

  // A link runs just under the baseline, where it cannot be taken for a part of either letter.
  const link = (CAP_HEIGHT - top) * width;
  const feet = placed.flatMap(({ glyph, left }) => {
    const row = (CAP_HEIGHT - 1 - glyph.top) * glyph.width;
    const foot = glyph.dots.subarray(row, row + glyph.width);
    return foot.includes(1) ? [[left + foot.indexOf(1), left + foot.lastIndexOf(1)]] : [];
  });
  for (let at = 1; at < feet.length; at++) {
    line.dots.fill(1, link + feet[at - 1][1], link + feet[at][0] + 1);
  }
  return cropped(line, boxOf(line)!);
}

function trimmedGlyph(glyph: Glyph): Glyph | undefined {
  const box = boxOf(glyph);
  return box && { ...cropped(glyph, box), top: glyph.top + box.top };
}

function stamp(page: Mask, { width, height, dots }: Mask, left: number, top: number): void {
  for (let y = 0; y < height; y++) {
    page.dots.set(dots.subarray(y * width, (y + 1) * width), (top + y) * page.width + left);
  }
}
