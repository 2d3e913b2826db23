import { shortestPath } from '../core/distances.ts';
import type { Box } from '../core/grid/geometry.ts';
import { movesAlong } from '../core/rules/paths.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { costOfPath } from '../core/terrain.ts';
import { drawFigure } from '../draw/figure.ts';
import { placed } from '../draw/placed.ts';
import type { Words } from '../messages/words.ts';
import { pageNumberOf } from './binding.ts';
import { settingsInWords } from './caption.ts';
import { drawCode, scannable } from './code.ts';
import { drawLine, write, type Drawing } from './drawing.ts';
import { captionIn, isTurned } from './fitting.ts';
import { arrange, GAP, HEADING } from './layout.ts';
import { BLACK, BOOK_LINE, GREY, printedLook } from './look.ts';
import { drawMoves, planMoves } from './move-list.ts';
import type { Exercise } from './series.ts';
import { aimIn, drawTask, sharedTask } from './tasks.ts';
import { textWidth, shortened } from './text.ts';
import { turned, turnedExtent } from './turning.ts';

const SEED_SIZE = 9;
const LONGEST_SEED_SHOWN = 40;
const DOT = '  ·  ';

/** Draws the maze at an index, or its answer, with all that is said of it. */
export function drawSlot(drawing: Drawing, index: number, slot: Box): void {
  const { sheet, worksheet, page } = drawing;
  const { words: t, settings, site } = worksheet;
  const answer = page.kind === 'answers';
  const exercise = worksheet.series.at(index);
  const maze = exercise.make();
  const { layout } = maze.grid;
  const path = answer ? shortestPath(maze) : undefined;
  const measure = maze.costs ? t.costs.total : t.units.moves;
  const remark = path === null ? t.worksheet.noPath : path && measure(costOfPath(maze, path));
  const level = exercise.level && t.levels[exercise.level];

  let top = slot.top + (settings.book ? HEADING : 0);
  if (!sharedTask(worksheet)) {
    const withAim = !answer && (exercise.rules !== undefined || (settings.book && index === 0));
    const aim = withAim ? aimIn(drawing, exercise, maze) : '';
    top += drawTask(drawing, exercise, { ...slot, top }, aim);
  }
  if (settings.book) drawHeading(drawing, index, slot, answer ? remark : level);

  // On an open board a thread crosses itself too often to be followed.
  const moves = path && isOnBoard(maze) ? movesAlong(maze, path) : undefined;
  const list = moves && planMoves(moves, { ...slot, top });
  const room = { ...slot, top, bottom: slot.bottom - (list ? list.height + GAP : 0) };
  const seed = shortened(exercise.recipe?.seed ?? '', LONGEST_SEED_SHOWN);
  const caption = {
    ...captionIn(worksheet, answer),
    width: settings.seeds ? SEED_SIZE * textWidth(seed) : 0,
  };
  const lying = isTurned(worksheet, exercise, worksheet.perPage, layout);
  const places = arrange(lying ? turnedExtent(layout) : layout, room, caption, !maze.puzzle);
  const surface = placed(sheet, places.maze);
  const look = printedLook(maze, places.maze.scale, { ...settings, answer });
  drawFigure(lying ? turned(surface, layout.width) : surface, maze, look, path);
  if (list) {
    const x = (slot.left + slot.right - list.width) / 2;
    drawMoves(sheet, list, { x, y: places.bottom + GAP });
  }

  const { x, y, width } = places.caption;
  if (!settings.book) {
    const text = [t.worksheet.number(index + 1), level, remark].filter(Boolean).join(DOT);
    write(drawing, { text, x, y: y + 8, size: 11, bold: true }, width);
  }
  if (settings.seeds) {
    const first = y + (settings.book ? 6 : 22);
    write(drawing, { text: seed, x, y: first, size: SEED_SIZE }, width);
    for (const [row, text] of settingLines(t, exercise).entries()) {
      write(drawing, { text, x, y: first + 11 + 9 * row, size: 7, colour: GREY }, width);
    }
  }
  const address = scannable(site, exercise.link);
  if (address && !answer) drawCode(sheet, address, places.code, caption.codeSide);
}

/** Over a maze of a book: its number, a remark, and the page of its answer or of its maze. */
function drawHeading(drawing: Drawing, index: number, slot: Box, remark?: string): void {
  const { worksheet, page } = drawing;
  const { words: t, pages } = worksheet;
  const answer = page.kind === 'answers';
  const other = pageNumberOf(pages, answer ? 'mazes' : 'answers', index);
  const reference = other > 0 && (answer ? t.book.fromPage : t.book.answerOn)(other);
  const width = slot.right - slot.left;
  const [size, small] = page.perPage > 2 ? [11, 7.5] : [15, 9];
  const y = slot.top + 13;
  const number = t.worksheet.number(index + 1);
  const taken = Math.min(size * textWidth(number, true), width / 2);
  const text = [remark, reference].filter(Boolean).join(DOT);
  write(drawing, { text: number, x: slot.left, y, size, bold: true }, taken);
  write(drawing, { text, x: slot.right, y, size: small, align: 'right' }, width - taken - GAP);
  drawLine(drawing, { ...slot, top: y + 6 }, BOOK_LINE, BLACK);
}

function settingLines(t: Words, { recipe }: Exercise): string[] {
  const settings = settingsInWords(t, recipe);
  const lines = [];
  while (settings.length > 0) lines.push(settings.splice(0, 3).join(' · '));
  return lines;
}
