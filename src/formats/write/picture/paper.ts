import type { Box } from '../../../core/grid/geometry.ts';
import { choice, idsOf } from '../../../core/options.ts';

/** Lengths on paper are in points. */
export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

/** Wide enough for any printer. */
export const PAGE_MARGIN = 36;

/** The narrowest corridor, and the thinnest wall, that an office printer keeps clear. */
export const NARROWEST_CORRIDOR = 1 * MILLIMETRE;
export const THINNEST_WALL = 0.5;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const papers = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const paperOption = choice(idsOf(papers));

export function sizeOf({ left, top, right, bottom }: Box): Size {
  return { width: right - left, height: bottom - top };
}
