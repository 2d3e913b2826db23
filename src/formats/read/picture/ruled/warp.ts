// A smooth sideways shift that makes the edges of a sheet upright: it undoes perspective and bending.
import { clamp, type Point } from '../../../../core/grid/geometry.ts';
import type { Mask } from '../../../masks/mask.ts';
import type { Edge } from './edges.ts';
import { LeastSquares } from './least-squares.ts';
import { peaksOf } from './profile.ts';

/** How far to the right a point belongs. */
export type Warp = (x: number, y: number) => number;

/** Of each term of the polynomial. */
const DEGREES = [1, 2, 2, 3, 3, 3, 4, 4, 4, 4];
/** By degree: how large a term is likely to be, as a share of the sheet. */
const LIKELY = [0, 0.1, 0.03, 0.005, 0.002];
const MOST_POINTS = 10_000;

type Size = Pick<Mask, 'width' | 'height'>;

/** First each edge is set upright, then the edges of one line are brought into line. */
export function warpOf(edges: readonly Edge[], size: Size, pitch: number): Warp {
  const count = edges.reduce((sum, { points }) => sum + points.length, 0);
  const some = edges.filter((_, at) => at % Math.ceil(count / MOST_POINTS) === 0);
  const alone = some.map(({ points }) => points);
  let warp: Warp = () => 0;
  for (const slack of [Infinity, 2, 1]) warp = refit(warp, alone, size, slack);
  for (const slack of [pitch / 6, pitch / 10, pitch / 16]) {
    warp = refit(warp, linesOf(some, warp, size, pitch), size, Math.max(1, slack));
  }
  return warp;
}

/** The points of the edges that lie on one line, for each line. */
function linesOf(edges: readonly Edge[], warp: Warp, { width }: Size, pitch: number): Point[][] {
  return [true, false].flatMap((side) => {
    const points = edges.flatMap((edge) => (edge.rises === side ? edge.points : []));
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
  const fit = new LeastSquares(DEGREES.map((degree) => (LIKELY[degree] * side) ** -2));
  const [terms, means] = [0, 1].map(() => new Float64Array(DEGREES.length));
  for (const group of groups) {
    const places = group.map(({ x, y }) => x + warp(x, y));
    const middle = Float64Array.from(places).sort()[places.length >> 1];
    const weights = places.map((place) => 1 / (1 + ((place - middle) / slack) ** 2) ** 2);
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

/** Powers of x and y, in the order of `DEGREES`. One without y would straighten nothing. */
function fillTerms(terms: Float64Array, x: number, y: number, { width, height }: Size): void {
  const u = clamp((2 * x) / width - 1, -1, 1);
  const v = clamp((2 * y) / height - 1, -1, 1);
  terms[0] = v;
  // Each degree has the terms of the one before times u, and then a power of v.
  for (let degree = 2, at = 1; at < terms.length; at += degree++) {
    for (let term = at; term < at + degree - 1; term++) terms[term] = terms[term - degree + 1] * u;
    terms[at + degree - 1] = terms[at - 1] * v;
  }
}
