import type { Point } from '../core/grid/geometry.ts';
import type { Band } from '../draw/terrain-bands.ts';
import { drawSign, washOf } from '../draw/terrain.ts';
import { traceRectangle } from '../formats/write/picture/paper.ts';
import type { Words } from '../messages/words.ts';
import type { Lettering } from './lettering.ts';
import { BLACK, PLAIN } from './look.ts';
import { writeFitted, type Sheet } from './text.ts';

const SWATCH = 11;
const WIDEST_ENTRY = 72;
const NARROWEST_AIM = 120;
const LINE = 16;

/**
 * From the left end of its first baseline: the aim, then a swatch and a cost for each band, in one
 * line where that is wide enough. Gives its height.
 */
export function drawTerrainLegend(
  sheet: Sheet,
  t: Words,
  bands: readonly Band[],
  { x, y: first, width }: Point & { readonly width: number },
  lettering?: Lettering,
): number {
  const entry = Math.min(WIDEST_ENTRY, width / bands.length);
  const beside = width - bands.length * entry;
  const [room, y] = beside >= NARROWEST_AIM ? [beside, first] : [0, first + LINE];
  const style = { y, size: 9.5, colour: BLACK };
  writeFitted(sheet, { ...style, x, y: first, text: t.costs.printedAim }, room || width, lettering);
  bands.forEach((band, at) => {
    const [left, top] = [x + room + at * entry + (room && 4), y - SWATCH + 2];
    sheet.fill(washOf(band, PLAIN), (pen) => traceRectangle(pen, left, top, SWATCH, SWATCH));
    drawSign(sheet, band, PLAIN, [{ x: left + SWATCH / 2, y: top + SWATCH / 2 }], SWATCH / 3);
    const text = t.costs.band(t.terrains[band.kind], band.least, band.most);
    writeFitted(sheet, { ...style, x: left + SWATCH + 3, text }, entry - SWATCH - 7, lettering);
  });
  return y - first + LINE;
}
