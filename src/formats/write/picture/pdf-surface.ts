import { jsPDF } from 'jspdf';
import { between, type Pen, type Point } from '../../../core/grid/geometry.ts';
import type { StrokeStyle, Surface } from '../../../draw/surface.ts';
import { cutArc } from './arcs.ts';
import type { Size } from './paper.ts';

/** The last page of a PDF, in points from its top left corner. */
export class PdfSurface implements Surface {
  protected readonly pdf: jsPDF;

  constructor({ width, height }: Size) {
    this.pdf = new jsPDF({
      unit: 'pt',
      format: [width, height],
      orientation: width > height ? 'landscape' : 'portrait',
      compress: true,
      floatPrecision: 2,
      putOnlyUsedFonts: true,
    }).setProperties({ creator: 'Clew' });
  }

  fill(colour: string, trace: (pen: Pen) => void): void {
    trace(pdfPen(this.pdf.setFillColor(colour)));
    this.pdf.fill();
  }

  stroke({ colour, width, cap = 'round' }: StrokeStyle, trace: (pen: Pen) => void): void {
    const { pdf } = this;
    pdf.setDrawColor(colour).setLineWidth(width).setLineCap(cap);
    pdf.setLineJoin(cap === 'round' ? 'round' : 'miter');
    trace(pdfPen(pdf));
    pdf.stroke();
  }

  addPage(): void {
    this.pdf.addPage();
  }

  toBytes(): Uint8Array {
    return new Uint8Array(this.pdf.output('arraybuffer'));
  }
}

/** A PDF has only cubic curves, so quadratic ones and arcs become those. */
function pdfPen(pdf: jsPDF): Pen {
  let here: Point = { x: 0, y: 0 };
  const curve = (control: Point, to: Point, pull: number): void => {
    const early = between(here, control, pull);
    const late = between(to, control, pull);
    pdf.curveTo(early.x, early.y, late.x, late.y, to.x, to.y);
    here = to;
  };
  return {
    moveTo(x, y) {
      pdf.moveTo(x, y);
      here = { x, y };
    },
    lineTo(x, y) {
      pdf.lineTo(x, y);
      here = { x, y };
    },
    quadraticCurveTo: (controlX, controlY, x, y) =>
      curve({ x: controlX, y: controlY }, { x, y }, 2 / 3),
    arc(x, y, radius, from, to, back) {
      const { step, points } = cutArc({ x, y }, radius, [from, to, back], Math.PI / 4);
      const cosine = Math.cos(step / 2);
      this.lineTo(points[0].x, points[0].y);
      for (const end of points.slice(1)) {
        const tangentsMeet = between({ x, y }, between(here, end, 0.5), 1 / cosine ** 2);
        curve(tangentsMeet, end, (4 * cosine) / (3 * (1 + cosine)));
      }
    },
    closePath: () => void pdf.close(),
  };
}
