import type { Box } from '../core/grid/geometry.ts';
import { sizeOf } from '../formats/write/picture/paper.ts';
import { PdfSurface } from '../formats/write/picture/pdf-surface.ts';
import type { Lettered, Lettering } from './lettering.ts';
import { drawPage } from './page.ts';
import type { Worksheet } from './plan.ts';
import type { Label, Sheet } from './text.ts';

export interface PrintOptions {
  /** Needed for a title or seed outside Western European scripts. */
  readonly lettering?: Lettering;
  /** Told of each page as it is done. */
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Draws a whole worksheet as a vector PDF.
 * @throws InputError, on the first page, for a title or seed that cannot be lettered.
 */
export function worksheetPdf(
  worksheet: Worksheet,
  { lettering, onProgress }: PrintOptions = {},
): Uint8Array {
  const sheet = new PdfSheet(worksheet.paper);
  const total = worksheet.pages.length;
  const letterOnce = lettering && remembering(lettering);
  for (let index = 0; index < total; index++) {
    if (index > 0) sheet.addPage();
    drawPage(sheet, worksheet, index, letterOnce);
    onProgress?.(index + 1, total);
  }
  return sheet.toBytes();
}

/** The title comes back on every page, and each seed in the answers. */
function remembering(lettering: Lettering): Lettering {
  const known = new Map<string, Lettered>();
  return (text, bold) => {
    const key = `${bold} ${text}`;
    if (!known.has(key)) known.set(key, lettering(text, bold));
    return known.get(key)!;
  };
}

class PdfSheet extends PdfSurface implements Sheet {
  write({ text, x, y, size, colour, bold, align }: Label): void {
    this.pdf.setFont('helvetica', bold ? 'bold' : 'normal').setFontSize(size);
    this.pdf.setTextColor(colour).text(text, x, y, { align });
  }

  paste(png: Uint8Array, box: Box): void {
    const { width, height } = sizeOf(box);
    this.pdf.addImage(png, 'PNG', box.left, box.top, width, height, undefined, 'FAST');
  }
}
