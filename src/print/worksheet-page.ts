import { drawLine, write, type Drawing } from './drawing.ts';
import { GAP, HEAD_RULE } from './layout.ts';
import { BLACK, GREY } from './look.ts';
import { aimOf, ruleOf, sharedTask } from './tasks.ts';
import { drawTerrainLegend, legendWidth } from './terrain-legend.ts';

const NAME_WIDTH = 170;
const BRAND_WIDTH = 26;
const NUMBER_WIDTH = 44;

export function drawWorksheetHead(drawing: Drawing): void {
  const { worksheet, page, frame } = drawing;
  const { left, right } = frame;
  const t = worksheet.words.worksheet;
  // Lettered text is an opaque picture, which would otherwise cover the line above it.
  drawSharedTask(drawing);
  const nameWidth = Math.min(NAME_WIDTH, 0.4 * (right - left));
  const name = right - nameWidth;
  const y = HEAD_RULE - 11;
  const title = { text: worksheet.title, x: left, y, size: 20, bold: true };
  write(drawing, title, name - left - 2 * GAP);
  drawLine(drawing, { left, right, top: HEAD_RULE }, 1, BLACK);
  if (page.kind === 'answers') {
    const style = { x: right, y, size: 13, colour: GREY, align: 'right' } as const;
    write(drawing, { ...style, text: t.answers }, nameWidth);
  } else {
    write(drawing, { text: t.name, x: name, y, size: 9, colour: GREY }, 27);
    drawLine(drawing, { left: name + 29, right, top: y + 1 }, 0.5, GREY);
  }
}

/** One line under the heading: the costs of terrain, the rules or, over answers, how to read their moves. */
function drawSharedTask(drawing: Drawing): void {
  const { worksheet, frame } = drawing;
  const task = sharedTask(worksheet);
  if (!task) return;
  const [y, size] = [HEAD_RULE + 13, 9.5];
  const width = task.bands ? legendWidth(task.bands) : 0;
  const x = frame.right - width;
  write(drawing, { text: ruleOf(drawing, task), x: frame.left, y, size }, x - frame.left);
  if (task.bands) drawTerrainLegend(drawing, task.bands, { x: x + 4, y, width }, size);
}

export function drawWorksheetFoot(drawing: Drawing): void {
  const { worksheet, page, index, frame } = drawing;
  const { pages, site, words, settings } = worksheet;
  const style = { y: frame.bottom + 8, size: 7.5, colour: GREY };
  if (settings.branding) {
    const brand = { ...style, text: 'Clew', x: frame.left, colour: BLACK, bold: true };
    write(drawing, brand, BRAND_WIDTH);
  }
  if (page.kind === 'mazes') {
    const aim = aimOf(drawing, sharedTask(worksheet) ?? {});
    const text = words.text.sentences(site ? [aim, words.worksheet.scan] : [aim]);
    const x = frame.left + (settings.branding ? BRAND_WIDTH : 0);
    write(drawing, { ...style, text, x }, frame.right - NUMBER_WIDTH - x);
  }
  const text = `${index + 1} / ${pages.length}`;
  write(drawing, { ...style, text, x: frame.right, align: 'right' }, NUMBER_WIDTH);
}
