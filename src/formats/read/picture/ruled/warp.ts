// A smooth sideways shift that makes the strokes of a sheet upright: it undoes perspective and bending.
import { clamp, type Point } from '../../../../core/grid/geometry.ts';
import { LeastSquares } from './least-squares.ts';
import { peaksOf } from './profile.ts';
import type { Dots } from './sheet.ts';
import type { Stroke } from './strokes.ts';

/** How far to the right a point belongs. */
export type Warp = (x: number, y: number) => number;

/** The terms of the polynomial, as powers of x and y. One without y would straighten nothing. */
// prettier-ignore
const POWERS = [[0, 1], [1, 1], [0, 2], [2, 1], [1, 2], [0, 3], [3, 1], [2, 2], [1, 3], [0, 4]];
/** By degree: how large a term is likely to be, as a share of the sheet. */
const LIKELY = [0, 0.1, 0.03, 0.005, 0.002];
const MOST_POINTS = 20_000;

type Size = Pick<Dots, 'width' | 'height'>;

/** First each stroke is set upright, then the strokes of one line are brought into line. */
export function warpOf(strokes: readonly Stroke[], size: Size, pitch: number): Warp {
  const count = strokes.reduce((sum, { points }) => sum + points.length, 0);
  const some = strokes.filter((_, at) => at % Math.ceil(count / MOST_POINTS) === 0);
  const alone = some.map(({ points }) => points);
  let warp: Warp = () => 0;
  for (const slack of [Infinity, 2, 1]) warp = refit(warp, alone, size, slack);
  for (const slack of [pitch / 6, pitch / 10, pitch / 16]) {
    warp = refit(warp, linesOf(some, warp, size, pitch), size, Math.max(1, slack));
  }
  return warp;
}

/** The points of the strokes that lie on one line, for each line. */
function linesOf(
  strokes: readonly Stroke[],
  warp: Warp,
  { width }: Size,
  pitch: number,
): Point[][] {
  return [true, false].flatMap((side) => {
    const points = strokes.flatMap((stroke) => (stroke.rises === side ? stroke.points : []));
    const places = points.map(({ x, y }) => Math.round(x + warp(x, y) + width / 2));
    const weights = new Float64Array(2 * width);
    for (const place of places) weights[place]++;
    const lineAt: (Point[] | undefined)[] = Array.from({ length: weights.length });
    const lines = peaksOf(weights, 0.55 * pitch).map(({ at }) => {
      const line: Point[] = [];
      lineAt.fill(line, Math.max(0, Math.round(at - pitch / 3)), Math.round(at + pitch / 3) + 1);
      return line;
    });
    for (const [at, point] of points.entries()) lineAt[places[at]]?.push(point);
    return lines;
  });
}

/** The warp that best gives all points of a group one x. Those that are over `slack` off count less. */
function refit(warp: Warp, groups: readonly Point[][], size: Size, slack: number): Warp {
  const side = Math.max(size.width, size.height);
  const fit = new LeastSquares(POWERS.map(([ofX, ofY]) => (LIKELY[ofX + ofY] * side) ** -2));
  const [terms, means] = [0, 1].map(() => new Float64Array(POWERS.length));
  for (const group of groups) {
    const places = group.map(({ x, y }) => x + warp(x, y));
    const middle = places.toSorted((one, other) => one - other)[places.length >> 1];
    const weights = places.map((place) => (1 + ((place - middle) / slack) ** 2) ** -2);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    let meanX = 0;
    means.fill(0);
    for (const [at, { x, y }] of group.entries()) {
      fillTerms(terms, x, y, size);
      for (let term = 0; term < terms.length; term++)
        means[term] += (terms[term] * weights[at]) / total;
      meanX += (x * weights[at]) / total;
    }
    for (const [at, { x, y }] of group.entries()) {
      fillTerms(terms, x, y, size);
      for (let term = 0; term < terms.length; term++) terms[term] -= means[term];
      fit.add(terms, meanX - x, weights[at]);
    }
  }
  const coefficients = fit.solve();
  return (x, y) => {
    fillTerms(terms, x, y, size);
    let shift = 0;
    for (let term = 0; term < terms.length; term++) shift += terms[term] * coefficients[term];
    return clamp(shift, -side / 3, side / 3);
  };
}

function fillTerms(terms: Float64Array, x: number, y: number, { width, height }: Size): void {
  const u = clamp((2 * x) / width - 1, -1, 1);
  const v = clamp((2 * y) / height - 1, -1, 1);
  for (let term = 0; term < terms.length; term++) {
    let value = 1;
    for (let power = POWERS[term][0]; power > 0; power--) value *= u;
    for (let power = POWERS[term][1]; power > 0; power--) value *= v;
    terms[term] = value;
  }
}
