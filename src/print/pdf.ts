import type { Picture } from 'pdfkit';
import type { Box } from '../core/grid/geometry.ts';
import { sizeOf } from '../formats/write/picture/paper.ts';
import { fillColour, PdfSurface } from '../formats/write/picture/pdf-surface.ts';
import { asTyped } from './font.ts';
import type { Lettered, Lettering } from './lettering.ts';
import { BLACK } from './look.ts';
import { drawPage } from './page.ts';
import type { Worksheet } from './plan.ts';
import { typeset, type Label, type Sheet } from './text.ts';

export interface PrintOptions {
  /** Needed for a title or seed outside the Latin, Greek and Cyrillic scripts. */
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
): Uint8Array<ArrayBuffer> {
  const { author, branding } = worksheet.settings;
  const info = {
    Title: worksheet.title,
    ...(author && { Author: author }),
    ...(branding && { Creator: 'Clew' }),
  };
  const sheet = new PdfSheet(worksheet.paper, info);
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
  return (text, bold, size) => {
    const key = `${bold} ${size} ${text}`;
    if (!known.has(key)) known.set(key, lettering(text, bold, size));
    return known.get(key)!;
  };
}

export class PdfSheet extends PdfSurface implements Sheet {
  /** A picture that comes back is stored once. */
  private readonly pictures = new Map<Uint8Array, Picture>();

  write(line: Label): void {
    const { runs, left } = typeset(line);
    this.pdf.addContent(fillColour(line.colour ?? BLACK));
    this.pdf.x = left;
    for (const { face, text } of runs) {
      // Each run begins where PDFKit has left off.
      this.pdf.font(face.font, line.size).text(text, this.pdf.x, line.y, {
        baseline: 'alphabetic',
        lineBreak: false,
        features: asTyped(),
      });
    }
  }

  paste(png: Uint8Array, box: Box): void {
    if (!this.pictures.has(png)) this.pictures.set(png, this.pdf.openImage(png));
    this.pdf.image(this.pictures.get(png)!, box.left, box.top, sizeOf(box));
  }
}
