import { strFromU8 } from 'fflate';
import type { Box } from '../core/grid/geometry.ts';
import { sizeOf } from '../formats/write/picture/paper.ts';
import { escaped, rounded, SvgSurface } from '../formats/write/picture/svg-surface.ts';
import type { Face } from './font.ts';
import type { Lettering } from './lettering.ts';
import { BLACK } from './look.ts';
import { drawPage } from './page.ts';
import type { Worksheet } from './plan.ts';
import { typeset, type Label, type Sheet } from './text.ts';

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
  private readonly families = new Map<Face, string>();

  write(line: Label): void {
    const { runs, left, width } = typeset(line);
    const families = new Set(runs.map(({ face }) => this.familyOf(face)));
    const attributes = [
      `x="${rounded(left)}" y="${rounded(line.y)}" textLength="${rounded(width)}"`,
      `font-family="${[...families, 'sans-serif'].join()}" font-size="${rounded(line.size)}"`,
      `fill="${line.colour ?? BLACK}" text-rendering="geometricPrecision" xml:space="preserve"`,
    ];

    this.elements.push(`<text ${attributes.join(' ')}>${escaped(line.text)}</text>`);
  }

  /** An SVG that is shown as a picture cannot fetch a font, so it carries those that it uses. */
  private familyOf(face: Face): string {
    if (!this.families.has(face)) {
      const family = `face${this.families.size}`;
      const rule = `font-family:${family};src:url(${face.address});font-feature-settings:"calt" 0`;
      this.elements.push(`<style>@font-face{${rule}}</style>`);
      this.families.set(face, family);
    }
    return this.families.get(face)!;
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
