import { encode } from 'uqr';
import type { Point } from '../core/grid/geometry.ts';
import { traceRectangle, type Surface } from '../draw/surface.ts';
import { MILLIMETRE } from '../formats/write/picture/paper.ts';

/** Phones read modules of this size from paper, and the longest link then takes about 3 cm. */
const MODULE = 0.5 * MILLIMETRE;
export const LONGEST_LINK = 320;

/** The address of a maze, if it has one that fits a QR code. */
export function scannable(site?: string, link?: string): string | undefined {
  return site && link && (site + link).length <= LONGEST_LINK ? site + link : undefined;
}

/** The side of the smallest QR code of a link that scans well, in points. */
export function codeSide(link: string): number {
  return modulesOf(link).length * MODULE;
}

/** Draws a QR code. The caller leaves the blank border around it. */
export function drawCode(surface: Surface, link: string, { x, y }: Point, side: number): void {
  const rows = modulesOf(link);
  const unit = side / rows.length;
  surface.fill('#000000', (pen) => {
    rows.forEach((dark, row) => {
      for (let first = dark.indexOf(true); first >= 0;) {
        let end = first;
        while (dark[end]) end++;
        traceRectangle(pen, x + first * unit, y + row * unit, (end - first) * unit, unit);
        first = dark.indexOf(true, end);
      }
    });
  });
}

function modulesOf(link: string): boolean[][] {
  return encode(link, { border: 0 }).data;
}
