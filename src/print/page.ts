import { shortestPath } from '../core/distances.ts';
import type { Box } from '../core/grid/geometry.ts';
import { movesAlong } from '../core/rules/paths.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { costOfPath } from '../core/terrain.ts';
import { drawFigure } from '../draw/figure.ts';
import { placed } from '../draw/placed.ts';
import { PAGE_MARGIN } from '../formats/write/picture/paper.ts';
import type { Words } from '../messages/words.ts';
import { settingsInWords } from './caption.ts';
import { drawCode } from './code.ts';
import { arrange, GAP, HEAD_RULE, slotsOn } from './layout.ts';
import type { Lettering } from './lettering.ts';
import { BLACK, printedLook } from './look.ts';
import { drawMoves, planMoves } from './move-list.ts';
import type { Worksheet } from './plan.ts';
import type { Puzzle } from './puzzles.ts';
import { drawTerrainLegend } from './terrain-legend.ts';
import { shortened, textWidth, writeFitted, type Sheet } from './text.ts';

const GREY = '#595959';
const SEED_SIZE = 9;
const NAME_WIDTH = 170;
const LONGEST_SEED_SHOWN = 40;

/** Draws the page at `index`. The preview and the PDF both come from here. */
export function drawPage(
  sheet: Sheet,
  worksheet: Worksheet,
  index: number,
  lettering?: Lettering,
): void {
  const { first, perPage, answers } = worksheet.pages[index];
  const page = { sheet, worksheet, answers, lettering };
  // Lettered text is an opaque picture, which would otherwise cover the line above it.
  drawRule(page);
  drawHead(page);
  slotsOn(worksheet.paper, perPage)
    .slice(0, worksheet.series.count - first)
    .forEach((slot, offset) => drawPuzzle(page, first + offset, slot));
  drawFoot(page, index);
}

interface Drawing {
  readonly sheet: Sheet;
  readonly worksheet: Worksheet;
  readonly answers: boolean;
  readonly lettering?: Lettering;
}

function drawHead({ sheet, worksheet, answers, lettering }: Drawing): void {
  const t = worksheet.words.worksheet;
  const right = worksheet.paper.width - PAGE_MARGIN;
  const name = right - NAME_WIDTH;
  const y = HEAD_RULE - 11;
  const title = { text: worksheet.title, x: PAGE_MARGIN, y, size: 20, colour: BLACK, bold: true };
  writeFitted(sheet, title, name - PAGE_MARGIN - 2 * GAP, lettering);
  const rule = (left: number, height: number, width: number, colour: string): void =>
    sheet.stroke({ colour, width, cap: 'butt' }, (pen) => {
      pen.moveTo(left, height);
      pen.lineTo(right, height);
    });
  rule(PAGE_MARGIN, HEAD_RULE, 1, BLACK);
  if (answers) {
    writeFitted(
      sheet,
      { text: t.answers, x: right, y, size: 13, colour: GREY, align: 'right' },
      NAME_WIDTH,
      lettering,
    );
  } else {
    writeFitted(sheet, { text: t.name, x: name, y, size: 9, colour: GREY }, 27, lettering);
    rule(name + 29, y + 1, 0.5, GREY);
  }
}

/** One line under the heading: the costs of terrain, the rules or, over answers, how to read their moves. */
function drawRule({ sheet, worksheet, answers, lettering }: Drawing): void {
  const { series, paper, words } = worksheet;
  const place = { x: PAGE_MARGIN, y: HEAD_RULE + 13, width: paper.width - 2 * PAGE_MARGIN };
  if (series.bands) drawTerrainLegend(sheet, words, series.bands, place, lettering);
  if (!series.rules) return;
  const t = words.printedRules;
  const text = answers
    ? { keys: '', ice: t.slides, minotaur: t.steps }[series.rules]
    : t[series.rules];
  const line = { text, x: place.x, y: place.y, size: 9.5, colour: BLACK };
  writeFitted(sheet, line, place.width, lettering);
}

function drawFoot({ sheet, worksheet, answers, lettering }: Drawing, index: number): void {
  const { paper, pages, codes, words, series } = worksheet;
  const style = { y: paper.height - PAGE_MARGIN + 8, size: 7.5, colour: GREY };
  sheet.write({ ...style, text: 'Clew', x: PAGE_MARGIN, colour: BLACK, bold: true });
  if (!answers) {
    const { scan } = words.worksheet;
    const aim = words.printedRules[series.gathering ? 'toLastKey' : 'toGoal'];
    const task = series.rules ? aim : words.worksheet.task;
    const text = words.text.sentences(codes ? [task, scan] : [task]);
    writeFitted(
      sheet,
      { ...style, text, x: PAGE_MARGIN + 26 },
      paper.width - 2 * PAGE_MARGIN - 70,
      lettering,
    );
  }
  const text = `${index + 1} / ${pages.length}`;
  sheet.write({ ...style, text, x: paper.width - PAGE_MARGIN, align: 'right' });
}

function drawPuzzle(
  { sheet, worksheet, answers, lettering }: Drawing,
  index: number,
  slot: Box,
): void {
  const t = worksheet.words;
  const puzzle = worksheet.series.at(index);
  const maze = puzzle.make();
  const { grid } = maze;
  const codes = answers ? undefined : worksheet.codes;
  const seed = shortened(puzzle.recipe?.seed ?? '', LONGEST_SEED_SHOWN);
  const path = answers ? shortestPath(maze) : undefined;
  // On an open board a thread crosses itself too often to be followed.
  const list = path && isOnBoard(maze) ? planMoves(movesAlong(maze, path), slot) : undefined;
  const room = { ...slot, bottom: slot.bottom - (list ? list.height + GAP : 0) };
  const places = arrange(grid.layout, room, codes?.side ?? 0, SEED_SIZE * textWidth(seed));
  const look = printedLook(maze, places.maze.scale, answers);
  drawFigure(placed(sheet, places.maze), maze, look, path);
  if (list) {
    const x = (slot.left + slot.right - list.width) / 2;
    drawMoves(sheet, list, { x, y: places.bottom + GAP });
  }

  const measure = maze.costs ? t.costs.total : t.units.moves;
  const remark = path === null ? t.worksheet.noPath : path && measure(costOfPath(maze, path));
  const heading = [t.worksheet.number(index + 1), puzzle.level && t.levels[puzzle.level], remark]
    .filter(Boolean)
    .join('  ·  ');
  const { x, y, width } = places.caption;
  const caption = [
    { text: heading, y: y + 8, size: 11, colour: BLACK, bold: true },
    { text: seed, y: y + 22, size: SEED_SIZE, colour: BLACK },
    ...settingLines(t, puzzle).map((text, row) => ({
      text,
      y: y + 33 + 9 * row,
      size: 7,
      colour: GREY,
    })),
  ];
  for (const line of caption) writeFitted(sheet, { ...line, x }, width, lettering);
  if (codes) drawCode(sheet, codes.site + puzzle.link, places.code, codes.side);
}

function settingLines(t: Words, { recipe }: Puzzle): string[] {
  const settings = settingsInWords(t, recipe);
  const lines = [];
  while (settings.length > 0) lines.push(settings.splice(0, 3).join(' · '));
  return lines;
}
