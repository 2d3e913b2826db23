import { shortestPath } from '../core/distances.ts';
import { generateMaze } from '../core/generate.ts';
import { readRecipe } from '../core/recipe.ts';
import { drawFigure } from '../draw/figure.ts';
import { placed } from '../draw/placed.ts';
import { sizeOf } from '../formats/write/picture/paper.ts';
import { isRightHand } from './binding.ts';
import { LEADING, linesOf, write, writeParagraph, type Drawing } from './drawing.ts';
import { arrange } from './layout.ts';
import { printedLook } from './look.ts';

const EMBLEM_RINGS = 5;
const MOST_TITLE_LINES = 3;
const NUMBER_WIDTH = 30;

/** The title and subtitle, a small solved maze, and the author. Sizes follow the page's. */
export function drawTitlePage(drawing: Drawing): void {
  const { sheet, worksheet, frame } = drawing;
  const { title, settings } = worksheet;
  const { width, height } = sizeOf(frame);
  const unit = Math.min(width, 0.7 * height) / 100;
  const style = { x: frame.left + width / 2, align: 'centre' } as const;
  const room = 0.9 * width;

  const linesAt = (size: number): number => linesOf({ text: title, size, bold: true }, room).length;
  let size = 11 * unit;
  while (linesAt(size) > MOST_TITLE_LINES) size *= 0.9;
  const y = frame.top + 0.12 * height + size;
  const under = y + (linesAt(size) - 1) * LEADING * size + 10 * unit;
  const subtitle = { ...style, text: settings.subtitle, y: under, size: 4 * unit };
  const top = under + writeParagraph(drawing, subtitle, room);
  writeParagraph(drawing, { ...style, text: title, y, size, bold: true }, room);

  const foot = frame.bottom - 0.08 * height;
  write(drawing, { ...style, text: settings.author, y: foot, size: 4.6 * unit }, room);

  const emblem = generateMaze(readRecipe({ seed: title, shape: 'circle', size: EMBLEM_RINGS }));
  const sides = { left: style.x - 26 * unit, right: style.x + 26 * unit };
  const box = { ...sides, top, bottom: foot - 10 * unit };
  const place = arrange(emblem.grid.layout, box, { height: 0, codeSide: 0 }).maze;
  const look = printedLook(emblem, place.scale, { book: true, answer: true });
  drawFigure(placed(sheet, place), emblem, look, shortestPath(emblem));
}

/** The page's number on the outer side, and in the middle what part of the book this is. */
export function drawBookFoot(drawing: Drawing): void {
  const { worksheet, page, index, frame } = drawing;
  const { words, settings } = worksheet;
  const style = { y: frame.bottom - 5, size: 9 };
  const ends = [{ x: frame.left }, { x: frame.right, align: 'right' } as const];
  const [inner, outer] = isRightHand(index) ? ends : ends.reverse();
  write(drawing, { ...style, ...outer, text: String(index + 1) }, NUMBER_WIDTH);
  if (settings.branding) write(drawing, { ...style, ...inner, text: 'Clew' }, NUMBER_WIDTH);
  if (page.kind !== 'answers') return;
  const middle = { x: (frame.left + frame.right) / 2, align: 'centre' } as const;
  const text = words.worksheet.answers;
  write(drawing, { ...style, ...middle, text, bold: true }, 3 * NUMBER_WIDTH);
}
