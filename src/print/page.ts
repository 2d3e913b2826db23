import { frameOf } from './binding.ts';
import { drawBookFoot, drawTitlePage } from './book-page.ts';
import { slotsIn } from './layout.ts';
import type { Lettering } from './lettering.ts';
import type { Worksheet } from './plan.ts';
import { drawSlot } from './slot.ts';
import type { Sheet } from './text.ts';
import { drawWorksheetFoot, drawWorksheetHead } from './worksheet-page.ts';

/** Draws the page at `index`. The preview and the PDF both come from here. */
export function drawPage(
  sheet: Sheet,
  worksheet: Worksheet,
  index: number,
  lettering?: Lettering,
): void {
  const { paper, inner, settings, series } = worksheet;
  const page = worksheet.pages[index];
  const frame = frameOf(paper, inner, index);
  const drawing = { sheet, worksheet, page, index, frame, lettering };
  if (page.kind === 'blank') return;
  if (page.kind === 'title') return drawTitlePage(drawing);
  if (!settings.book) drawWorksheetHead(drawing);
  slotsIn(frame, page.perPage, settings.book)
    .slice(0, series.count - page.first)
    .forEach((slot, offset) => drawSlot(drawing, page.first + offset, slot));
  if (settings.book) drawBookFoot(drawing);
  else drawWorksheetFoot(drawing);
}
