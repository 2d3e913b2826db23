// Growing, shrinking and filling the set dots of a mask.
import { grow } from '../../core/grid/geometry.ts';
import { atLeast, distancesTo, STEP } from './distance.ts';
import { blank, cropped, opposite, uncropped, type Mask } from './mask.ts';
import { pieceAt } from './pieces.ts';

/** The dots, of a mask of some size, that pass a test. */
export function where(size: Pick<Mask, 'width' | 'height'>, test: (dot: number) => unknown): Mask {
  const mask = blank(size);
  for (let dot = 0; dot < mask.dots.length; dot++) if (test(dot)) mask.dots[dot] = 1;
  return mask;
}

export const not = (mask: Mask): Mask => ({ ...mask, dots: opposite(mask.dots) });

export const either = (one: Mask, other: Mask): Mask =>
  where(one, (dot) => one.dots[dot] | other.dots[dot]);

export const without = (one: Mask, other: Mask): Mask =>
  where(one, (dot) => one.dots[dot] > other.dots[dot]);

export function grown(mask: Mask, radius: number): Mask {
  return not(atLeast(distancesTo(mask), radius * STEP + 1, mask));
}

/** Beyond its edges a mask counts as unset. */
export function shrunk(mask: Mask, radius: number): Mask {
  return withMargin(mask, 1, (wide) => atLeast(distancesTo(wide, 0), radius * STEP + 1, wide));
}

/** With all that it encloses. */
export function filled(mask: Mask): Mask {
  return withMargin(mask, 1, (wide) => not(pieceAt(not(wide), 0)));
}

function withMargin(mask: Mask, margin: number, change: (wide: Mask) => Mask): Mask {
  const box = grow({ left: 0, top: 0, right: mask.width, bottom: mask.height }, margin);
  return uncropped(change(cropped(mask, box)), box, mask);
}
