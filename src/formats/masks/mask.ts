// Rectangles of bytes, and the plain things done with them. A dot is an index into one.
// The right and bottom of a box of dots lie just outside it.
import { clamp, type Box, type Point } from '../../core/grid/geometry.ts';
import { union } from '../../draw/boxes.ts';

export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly dots: Uint8Array;
}

export function blank({ width, height }: { width: number; height: number }): Mask {
  return { width, height, dots: new Uint8Array(width * height) };
}

export function copyOf(mask: Mask): Mask {
  return { width: mask.width, height: mask.height, dots: mask.dots.slice() };
}

export function setDots({ dots }: Mask, which: ArrayLike<number>, value: number): void {
  for (let at = 0; at < which.length; at++) dots[which[at]] = value;
}

export function opposite(bits: Uint8Array): Uint8Array {
  const other = new Uint8Array(bits.length);
  for (let at = 0; at < bits.length; at++) other[at] = 1 - bits[at];
  return other;
}

export function countOf({ dots }: Mask): number {
  let count = 0;
  for (let dot = 0; dot < dots.length; dot++) count += dots[dot];
  return count;
}

/** The part of a mask in a box, which may reach past its edges. */
export function cropped(mask: Mask, box: Box): Mask {
  const part = blank({ width: box.right - box.left, height: box.bottom - box.top });
  const [left, right] = [Math.max(0, box.left), Math.min(mask.width, box.right)];
  for (let y = Math.max(0, box.top); y < Math.min(mask.height, box.bottom); y++) {
    const row = mask.dots.subarray(y * mask.width + left, y * mask.width + right);
    part.dots.set(row, (y - box.top) * part.width + left - box.left);
  }
  return part;
}

/** Undoes `cropped`. */
export function uncropped(part: Mask, { left, top }: Box, { width, height }: Mask): Mask {
  return cropped(part, { left: -left, top: -top, right: width - left, bottom: height - top });
}

export function middleOf({ width }: { width: number }, dot: number): Point {
  return { x: (dot % width) + 0.5, y: Math.floor(dot / width) + 0.5 };
}

/** The dot under a point, or the nearest one. */
export function dotAt({ width, height }: Omit<Mask, 'dots'>, { x, y }: Point): number {
  return clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1);
}

// In a picture, a gap is a door in the border.
export { gap as apart } from '../../core/grid/geometry.ts';

export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

export function forEachWithin(
  mask: Mask,
  centre: Point,
  radius: number,
  visit: (dot: number, distance: number) => void,
): void {
  const first = middleOf(mask, dotAt(mask, { x: centre.x - radius, y: centre.y - radius }));
  const last = middleOf(mask, dotAt(mask, { x: centre.x + radius, y: centre.y + radius }));
  for (let { y } = first; y <= last.y; y++) {
    for (let { x } = first; x <= last.x; x++) {
      const distance = Math.sqrt((x - centre.x) ** 2 + (y - centre.y) ** 2);
      if (distance <= radius) visit((y - 0.5) * mask.width + x - 0.5, distance);
    }
  }
}

export const longSide = (box: Box): number => Math.max(box.right - box.left, box.bottom - box.top);
export const shortSide = (box: Box): number => Math.min(box.right - box.left, box.bottom - box.top);

export function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export const boxRound = (boxes: readonly Box[]): Box => boxes.reduce(union);

/** For each row that holds a value: the box from its first such dot to its last. */
export function rowsWith({ width, height, dots }: Mask, value = 1): Box[] {
  const rows: Box[] = [];
  for (let top = 0; top < height; top++) {
    const row = dots.subarray(top * width, (top + 1) * width);
    const left = row.indexOf(value);
    if (left >= 0) rows.push({ left, top, right: row.lastIndexOf(value) + 1, bottom: top + 1 });
  }
  return rows;
}

/** The box round the dots that hold a value, if any does. */
export function boxOf(mask: Mask, value = 1): Box | undefined {
  return rowsWith(mask, value).reduce<Box | undefined>(union, undefined);
}

export function holds(outer: Box, { left, top, right, bottom }: Box): boolean {
  return outer.left <= left && outer.top <= top && outer.right >= right && outer.bottom >= bottom;
}

export function overlap(one: Box, { left, top, right, bottom }: Box): boolean {
  return one.left < right && left < one.right && one.top < bottom && top < one.bottom;
}

/** The value that a share of the values lie below. 0 if there are none. */
export function quantile(values: readonly number[], share = 0.5): number {
  return Float32Array.from(values).sort()[Math.floor(share * values.length)] ?? 0;
}

export const inReadingOrder = (one: { centre: Point }, other: { centre: Point }): number =>
  one.centre.y - other.centre.y + (one.centre.x - other.centre.x) / 2;
