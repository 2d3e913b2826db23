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

/** One line, from the left end of its baseline: the aim, then a swatch and a cost for each band. */
export function drawTerrainLegend(
  sheet: Sheet,
  t: Words,
  bands: readonly Band[],
  { x, y, width }: Point & { readonly width: number },
  lettering?: Lettering,
): void {
  const style = { y, size: 9.5, colour: BLACK };
  const room = width - bands.length * WIDEST_ENTRY;
  writeFitted(sheet, { ...style, x, text: t.costs.printedAim }, room, lettering);
  bands.forEach((band, at) => {
    const [left, top] = [x + room + at * WIDEST_ENTRY + 4, y - SWATCH + 2];
    sheet.fill(washOf(band, PLAIN), (pen) => traceRectangle(pen, left, top, SWATCH, SWATCH));
    drawSign(sheet, band, PLAIN, [{ x: left + SWATCH / 2, y: top + SWATCH / 2 }], SWATCH / 3);
    const text = t.costs.band(t.terrains[band.kind], band.least, band.most);
    writeFitted(
      sheet,
      { ...style, x: left + SWATCH + 3, text },
      WIDEST_ENTRY - SWATCH - 7,
      lettering,
    );
  });
}
