import type { Box, Pen } from '../../../core/grid/geometry.ts';
import type { StrokeStyle, Surface } from '../../../draw/surface.ts';
import { cutArc } from './arcs.ts';
import { sizeOf, type Size } from './paper.ts';

/** Coordinates are kept in whole thousandths, so that relative steps add up without drift. */
const FINE = 1000;

export function rounded(value: number): number {
  return Math.round(value * FINE) / FINE;
}

/** Anybody's text, as the content of an element. */
export function escaped(text: string): string {
  return text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export class SvgSurface implements Surface {
  protected readonly elements: string[] = [];

  fill(colour: string, trace: (pen: Pen) => void): void {
    this.addPath(`fill="${colour}"`, trace);
  }

  stroke({ colour, width, cap = 'round' }: StrokeStyle, trace: (pen: Pen) => void): void {
    const ends = `stroke-linecap="${cap}"${cap === 'round' ? ' stroke-linejoin="round"' : ''}`;
    this.addPath(`fill="none" stroke="${colour}" stroke-width="${rounded(width)}" ${ends}`, trace);
  }

  /** The document that shows the box `view`, on paper of a colour, at a size in pixels. */
  toDocument(view: Box, paper: string, pixels: Size): string {
    const { width, height } = sizeOf(view);
    const [x, y, across, down] = [view.left, view.top, width, height].map(rounded);
    const size = `width="${Math.round(pixels.width)}" height="${Math.round(pixels.height)}"`;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${across} ${down}">`,
      `<rect x="${x}" y="${y}" width="${across}" height="${down}" fill="${paper}"/>`,
      ...this.elements,
      '</svg>\n',
    ].join('\n');
  }

  private addPath(paint: string, trace: (pen: Pen) => void): void {
    const pen = new PathData();
    trace(pen);
    // Path data needs no zero before a point, and no space before a minus.
    const data = pen.commands.join('').replace(/(?<!\d)0(?=\.)| (?=-)/g, '');
    if (data) this.elements.push(`<path ${paint} d="${data}"/>`);
  }
}

/** Writes path data in relative commands, which are the shortest. */
class PathData implements Pen {
  readonly commands: string[] = [];
  private x = 0;
  private y = 0;
  private firstX = 0;
  private firstY = 0;

  moveTo(x: number, y: number): void {
    this.add(`m${this.stepTo(x, y)}`, x, y);
    this.firstX = x;
    this.firstY = y;
  }

  lineTo(x: number, y: number): void {
    const across = step(this.x, x);
    const down = step(this.y, y);
    if (down !== 0) this.add(across === 0 ? `v${down}` : `l${across} ${down}`, x, y);
    else if (across !== 0) this.add(`h${across}`, x, y);
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    const straight = (controlX - this.x) * (y - this.y) === (controlY - this.y) * (x - this.x);
    if (straight) this.lineTo(x, y);
    else this.add(`q${this.stepTo(controlX, controlY)} ${this.stepTo(x, y)}`, x, y);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, back?: boolean): void {
    // An SVG arc is given by its ends, which fix it poorly as it nears a half circle.
    const [first, ...rest] = cutArc({ x, y }, radius, [from, to, back], 2).points;
    const shape = `a${rounded(radius)} ${rounded(radius)} 0 0 ${back ? 0 : 1}`;
    this.lineTo(first.x, first.y);
    for (const end of rest) this.add(`${shape} ${this.stepTo(end.x, end.y)}`, end.x, end.y);
  }

  closePath(): void {
    this.add('z', this.firstX, this.firstY);
  }

  private stepTo(x: number, y: number): string {
    return `${step(this.x, x)} ${step(this.y, y)}`;
  }

  private add(command: string, x: number, y: number): void {
    this.commands.push(command);
    this.x = x;
    this.y = y;
  }
}

function step(from: number, to: number): number {
  return (Math.round(to * FINE) - Math.round(from * FINE)) / FINE;
}
