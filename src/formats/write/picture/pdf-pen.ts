import { between, type Pen, type Point } from '../../../core/grid/geometry.ts';
import { cutArc } from './arcs.ts';

export const hundredths = (value: number): number => Math.round(value * 100) / 100;

/** Writes a path as PDF commands. A PDF has only cubic curves, so the others become those. */
export class PdfPen implements Pen {
  commands = '';
  private here: Point = { x: 0, y: 0 };

  moveTo(x: number, y: number): void {
    this.goTo({ x, y }, 'm');
  }

  lineTo(x: number, y: number): void {
    this.goTo({ x, y }, 'l');
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.curve({ x: controlX, y: controlY }, { x, y }, 2 / 3);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, back?: boolean): void {
    const { step, points } = cutArc({ x, y }, radius, [from, to, back], Math.PI / 4);
    const cosine = Math.cos(step / 2);
    this.goTo(points[0], 'l');
    for (const end of points.slice(1)) {
      const tangentsMeet = between({ x, y }, between(this.here, end, 0.5), 1 / cosine ** 2);
      this.curve(tangentsMeet, end, (4 * cosine) / (3 * (1 + cosine)));
    }
  }

  closePath(): void {
    this.commands += 'h\n';
  }

  private curve(control: Point, to: Point, pull: number): void {
    const early = between(this.here, control, pull);
    const late = between(to, control, pull);
    this.commands += `${spelt(early)} ${spelt(late)} `;
    this.goTo(to, 'c');
  }

  private goTo(point: Point, operator: string): void {
    this.commands += `${spelt(point)} ${operator}\n`;
    this.here = point;
  }
}

const spelt = ({ x, y }: Point): string => `${hundredths(x)} ${hundredths(y)}`;
