import { between, grow, type Point } from '../../../../core/grid/geometry.ts';
import { boxOf, cropped, times, type Mask } from '../../../masks/mask.ts';
import type { Bitmap } from '../reading.ts';

export type Mapping = (point: Point) => Point;

/** The walls of a picture, cut out and perhaps straightened. */
export interface Sheet extends Mask {
  /** The pixel of the picture at a point of the sheet. */
  readonly toPicture: Mapping;
}

/** A smooth map is as good as straight over so many dots. */
const STRIDE = 16;

/** The box round the ink, with a blank rim, so that every wall has two edges. */
export function cutOut(walls: Bitmap): Sheet | undefined {
  const inked = boxOf(walls);
  if (!inked) return undefined;
  const { left, top } = inked;
  const toPicture: Mapping = ({ x, y }) => times({ x: x + left - 1, y: y + top - 1 }, walls.scale);
  return { ...cropped(walls, grow(inked, 1)), toPicture };
}

/** Columns as rows, so that what is written for one direction serves both. */
export function transposed({ width, height, dots }: Mask): Mask {
  const turned = new Uint8Array(dots.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) if (dots[at]) turned[x * height + y] = 1;
  }
  return { width: height, height: width, dots: turned };
}

/** The sheet drawn anew round some points, where `source` says what each point shows. */
export function redrawn(sheet: Sheet, round: Point[], source: Mapping): Sheet & { back: Mapping } {
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const least = round.reduce((low, point) => Math.min(low, point[axis]), Infinity);
    const most = round.reduce((high, point) => Math.max(high, point[axis]), -Infinity);
    return [least - STRIDE, STRIDE * (Math.ceil((most - least) / STRIDE) + 2)];
  });
  const back = ({ x, y }: Point): Point => source({ x: x + left, y: y + top });
  const dots = new Uint8Array(width * height);
  const knotsAt = (y: number): Point[] =>
    Array.from({ length: width / STRIDE + 1 }, (_, at) => back({ x: at * STRIDE + 0.5, y }));
  let [upper, lower] = [knotsAt(0.5), knotsAt(0.5)];
  for (let y = 0, at = 0; y < height; y++) {
    if (y % STRIDE === 0) [upper, lower] = [lower, knotsAt(y + STRIDE + 0.5)];
    const knots = upper.map((knot, index) => between(knot, lower[index], (y % STRIDE) / STRIDE));
    for (let knot = 1; knot < knots.length; knot++, at += STRIDE) {
      copyLine(sheet, knots[knot - 1], knots[knot], dots, at);
    }
  }
  return { width, height, dots, back, toPicture: (point) => sheet.toPicture(back(point)) };
}

function copyLine(sheet: Mask, from: Point, to: Point, line: Uint8Array, start: number): void {
  const { width, height, dots } = sheet;
  const stepX = (to.x - from.x) / STRIDE;
  const stepY = (to.y - from.y) / STRIDE;
  let x = from.x - 0.5;
  let y = from.y - 0.5;
  for (let step = 0; step < STRIDE; step++, x += stepX, y += stepY) {
    if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
    const at = (y | 0) * width + (x | 0);
    const right = x - (x | 0);
    const upper = dots[at] + (dots[at + 1] - dots[at]) * right;
    const lower = dots[at + width] + (dots[at + width + 1] - dots[at + width]) * right;
    // Just under a half, so that a line of one dot stays whole.
    if (upper + (lower - upper) * (y - (y | 0)) > 0.45) line[start + step] = 1;
  }
}
