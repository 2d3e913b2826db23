import { blank, type Mask } from './mask.ts';

export function inverted(mask: Mask): Mask {
  const result = blank(mask);
  const [from, to] = [mask.dots, result.dots];
  for (let dot = 0; dot < to.length; dot++) to[dot] = 255 - from[dot];
  return result;
}

/** Brightening wipes out the dark lines, and darkening again puts the edges of broader things back. */
export const withoutDarkLines = (tones: Mask, radius: number): Mask =>
  darkest(brightest(tones, radius), radius);

export const withoutLightLines = (tones: Mask, radius: number): Mask =>
  brightest(darkest(tones, radius), radius);

export const darkest = (mask: Mask, radius: number): Mask =>
  inverted(brightest(inverted(mask), radius));

/** For each dot, the greatest value in the square round it. The cost does not grow with the square. */
export function brightest(mask: Mask, radius: number): Mask {
  const { width, height } = mask;
  const result = blank(mask);
  spread(mask.dots, result.dots, height, width, radius);
  for (let start = 0; start < result.dots.length; start += width) {
    const row = result.dots.subarray(start, start + width);
    spread(row, row, width, 1, radius);
  }
  return result;
}

/**
 * Along `count` places that are `stride` apart. They are cut into blocks as long as the window,
 * which is then the end of one block and the beginning of the next.
 */
function spread(
  from: Uint8Array,
  to: Uint8Array,
  count: number,
  stride: number,
  radius: number,
): void {
  const block = (2 * radius + 1) * stride;
  const forward = new Uint8Array((count + 2 * radius) * stride);
  forward.set(from, radius * stride);
  const backward = forward.slice();
  for (let start = 0; start < forward.length; start += block) {
    const end = Math.min(forward.length, start + block);
    for (let at = start + stride, back = end - stride - 1; at < end; at++, back--) {
      forward[at] = greater(forward[at], forward[at - stride]);
      backward[back] = greater(backward[back], backward[back + stride]);
    }
  }
  const reach = block - stride;
  for (let at = 0; at < to.length; at++) to[at] = greater(backward[at], forward[at + reach]);
}

/** Without a branch, which the grain of a photograph would defeat. */
function greater(one: number, other: number): number {
  return one - ((one - other) & ((one - other) >> 31));
}
