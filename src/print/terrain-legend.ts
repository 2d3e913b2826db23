import type { Point } from '../core/grid/geometry.ts';
import { traceRectangle } from '../draw/surface.ts';
import type { Band } from '../draw/terrain-bands.ts';
import { drawSign, washOf } from '../draw/terrain.ts';
import { write, type Drawing } from './drawing.ts';
import { PLAIN } from './look.ts';

const SWATCH = 11;
const WIDEST_ENTRY = 72;

export function legendWidth(bands: readonly Band[]): number {
  return bands.length * WIDEST_ENTRY;
}

/** A swatch and a cost for each band, from the left end of their baseline and within a width. */
export function drawTerrainLegend(
  drawing: Drawing,
  bands: readonly Band[],
  { x, y, width }: Point & { readonly width: number },
  size: number,
): void {
  const { sheet, worksheet } = drawing;
  const t = worksheet.words;
  const entry = Math.min(WIDEST_ENTRY, width / bands.length);
  bands.forEach((band, at) => {
    const [left, top] = [x + at * entry, y - SWATCH + 2];
    sheet.fill(washOf(band, PLAIN), (pen) => traceRectangle(pen, left, top, SWATCH, SWATCH));
    drawSign(sheet, band, PLAIN, [{ x: left + SWATCH / 2, y: top + SWATCH / 2 }], SWATCH / 3);
    const text = t.costs.band(t.terrains[band.kind], band.least, band.most);
    write(drawing, { text, x: left + SWATCH + 3, y, size }, entry - SWATCH - 7);
  });
}
