import { PDFDocument } from 'pdfkit';
import type { Pen } from '../../../core/grid/geometry.ts';
import { channelsOf } from '../../../draw/channels.ts';
import type { StrokeStyle, Surface } from '../../../draw/surface.ts';
import { concat } from '../../encoding/concat.ts';
import type { Size } from './paper.ts';
import { hundredths, PdfPen } from './pdf-pen.ts';

/** What a PDF says of itself. It names no program and no date of its own accord. */
export interface PdfInfo {
  readonly Title?: string;
  readonly Author?: string;
  readonly Creator?: string;
}

// oxlint-disable-next-line no-restricted-globals -- A fixed date, which reads no clock.
const NO_DATE = new Date(0);
const CAPS = { butt: 0, round: 1, square: 2 };

/**
 * The last page of a PDF, in points from its top left corner. Earlier pages are kept only
 * compressed. Paths bypass PDFKit, whose six decimals and buffer for each step cost far more.
 */
export class PdfSurface implements Surface {
  protected readonly pdf: PDFDocument;
  private readonly written: Uint8Array[] = [];

  constructor({ width, height }: Size, info: PdfInfo = {}) {
    const { written } = this;
    // PDFKit writes at once, but as a stream it would hand the bytes over only later.
    class Document extends PDFDocument {
      override push(bytes: Uint8Array | null): void {
        if (bytes) written.push(bytes);
      }
    }
    this.pdf = new Document({
      size: [width, height],
      margin: 0,
      // Any other font than none would be Helvetica, which cannot be embedded.
      font: null,
      // The file's identifier is a hash of these.
      info: { ...info, CreationDate: NO_DATE },
    });
    // PDFKit must have a date, but writes only the entries that it can list.
    this.pdf.info = Object.defineProperty({ ...info }, 'CreationDate', { value: NO_DATE });
  }

  fill(colour: string, trace: (pen: Pen) => void): void {
    this.paint(fillColour(colour), trace, 'f');
  }

  stroke({ colour, width, cap = 'round' }: StrokeStyle, trace: (pen: Pen) => void): void {
    const ends = `${CAPS[cap]} J\n${cap === 'round' ? 1 : 0} j`;
    this.paint(`${fillColour(colour).toUpperCase()}\n${hundredths(width)} w\n${ends}`, trace, 'S');
  }

  addPage(): void {
    this.pdf.addPage();
  }

  /** Ends the document. */
  toBytes(): Uint8Array<ArrayBuffer> {
    this.pdf.end();
    return concat(this.written);
  }

  private paint(style: string, trace: (pen: Pen) => void, operator: string): void {
    const pen = new PdfPen();
    trace(pen);
    if (pen.commands === '') return;
    this.pdf.addContent(new TextEncoder().encode(`${style}\n${pen.commands}${operator}\n`));
  }
}

/** The command that sets a colour to fill with. Greys are named as such, so a press uses one ink. */
export function fillColour(colour: string): string {
  const [red, green, blue] = channelsOf(colour).map((level) => (level / 255).toFixed(3));
  return red === green && red === blue ? `${red} g` : `${red} ${green} ${blue} rg`;
}
