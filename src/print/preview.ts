import { strFromU8 } from 'fflate';
import type { Box } from '../core/grid/geometry.ts';
import { sizeOf } from '../formats/write/picture/paper.ts';
import { rounded, SvgSurface } from '../formats/write/picture/svg-surface.ts';
import type { Lettering } from './lettering.ts';
import { drawPage } from './page.ts';
import type { Worksheet } from './plan.ts';
import type { Label, Sheet } from './text.ts';

const PIXELS_A_POINT = 96 / 72;

/** One page of a worksheet, counted from 0, as an SVG document. Only its own mazes are made. */
export function previewPage(worksheet: Worksheet, index: number, lettering?: Lettering): string {
  const { width, height } = worksheet.paper;
  const sheet = new SvgSheet();
  drawPage(sheet, worksheet, index, lettering);
  const pixels = { width: width * PIXELS_A_POINT, height: height * PIXELS_A_POINT };
  return sheet.toDocument({ left: 0, top: 0, right: width, bottom: height }, '#ffffff', pixels);
}

class SvgSheet extends SvgSurface implements Sheet {
  write({ text, x, y, size, colour, bold, align }: Label): void {
    const attributes = [
      `x="${rounded(x)}" y="${rounded(y)}" fill="${colour}" xml:space="preserve"`,
      `font-family="Helvetica, Arial, sans-serif" font-size="${rounded(size)}"`,
      `font-weight="${bold ? 'bold' : 'normal'}" text-anchor="${align ? 'end' : 'start'}"`,
    ];
    const escaped = text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    this.elements.push(`<text ${attributes.join(' ')}>${escaped}</text>`);
  }

  paste(png: Uint8Array, box: Box): void {
    const { width, height } = sizeOf(box);
    const [x, y, across, down] = [box.left, box.top, width, height].map(rounded);
    const href = `data:image/png;base64,${btoa(strFromU8(png, true))}`;
    this.elements.push(
      `<image x="${x}" y="${y}" width="${across}" height="${down}" href="${href}"/>`,
    );
  }
}
