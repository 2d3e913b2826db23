// Enough of a paint program to draw test pictures.
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Random } from '../../../../core/random.ts';
import type { Pixels } from '../reading.ts';

export type Colour = readonly number[];

export function blank(width: number, height: number, [red, green, blue]: Colour): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  new Uint32Array(data.buffer).fill(red | (green << 8) | (blue << 16) | (255 << 24));
  return { width, height, data };
}

/** Paints a box, each pixel by the share that `cover` gives for its centre. */
function paint(
  { width, height, data }: Pixels,
  [left, top, right, bottom]: readonly number[],
  colour: Colour,
  cover: (x: number, y: number) => number,
): void {
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
      const share = Math.min(1, cover(x + 0.5, y + 0.5)) * (colour[3] ?? 1);
      for (let part = 0, at = (y * width + x) * 4; part < 3 && share > 0; part++, at++) {
        data[at] += (colour[part] - data[at]) * share;
      }
    }
  }
}

export function rectangle(pixels: Pixels, box: readonly number[], colour: Colour): void {
  const overlap = (at: number, from: number, to: number): number =>
    Math.min(at + 0.5, to) - Math.max(at - 0.5, from);
  paint(pixels, box, colour, (x, y) => overlap(x, box[0], box[2]) * overlap(y, box[1], box[3]));
}

/** A line with round ends. One of no length is a disc. */
export function line(pixels: Pixels, from: Point, to: Point, width: number, colour: Colour): void {
  const [dx, dy, reach] = [to.x - from.x, to.y - from.y, width / 2 + 1];
  const [left, top] = [Math.min(from.x, to.x) - reach, Math.min(from.y, to.y) - reach];
  const box = [left, top, left + Math.abs(dx) + 2 * reach, top + Math.abs(dy) + 2 * reach];
  paint(pixels, box, colour, (x, y) => {
    const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.max(0, Math.min(1, along));
    const [offX, offY] = [x - from.x - share * dx, y - from.y - share * dy];
    return width / 2 + 0.5 - Math.sqrt(offX * offX + offY * offY);
  });
}

export function arrow(pixels: Pixels, from: Point, to: Point, width: number, colour: Colour): void {
  const [dx, dy] = [(from.x - to.x) * 0.35, (from.y - to.y) * 0.35];
  line(pixels, from, to, width, colour);
  for (const side of [-0.6, 0.6]) {
    line(pixels, to, { x: to.x + dx - side * dy, y: to.y + dy + side * dx }, width, colour);
  }
}

/** Letters as strokes through the keys of a telephone's pad. */
const LETTERS = ['7153 39', '31 17 79 45', '13 28', '7193', '1379', '314697', '72 29', '17931'];

/** A row of made-up letters. */
export function caption(
  pixels: Pixels,
  { x, y }: Point,
  size: number,
  letters: number,
  colour: Colour,
  random: Random,
): void {
  for (let letter = 0; letter < letters; letter++) {
    const key = (digit: string): Point => ({
      x: x + size * (letter * 0.9 + ((+digit - 1) % 3) * 0.3),
      y: y + (size / 2) * Math.floor((+digit - 1) / 3),
    });
    for (const stroke of random.pick(LETTERS).split(' ')) {
      for (let at = 1; at < stroke.length; at++) {
        line(pixels, key(stroke[at - 1]), key(stroke[at]), Math.max(1, size / 8), colour);
      }
    }
  }
}
