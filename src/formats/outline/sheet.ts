// Where in a photograph the sheet of paper lies.
import { greatest } from '../../core/collections/extremes.ts';
import type { Point } from '../../core/grid/geometry.ts';
import { filled, shrunk, where } from '../masks/areas.ts';
import { countOf, middleOf, type Mask } from '../masks/mask.ts';
import { maskOf, piecesOf } from '../masks/pieces.ts';
import { DEEPEST_SHADOW, level, type Layers } from './ink.ts';

/** In dots: enough to leave a sheet's edge behind, with its thin shadow. */
export const SHEET_RIM = 9;

/** The largest light area with all that is on it, where something darker lies round or beside it. */
export function lightSheet({ colours }: Layers): Mask | undefined {
  const [red, green, blue] = colours.map(({ dots }) => dots);
  const light = { ...colours[0], dots: red.map((tone, at) => Math.min(tone, green[at], blue[at])) };
  const all = where(light, () => true);
  const least = DEEPEST_SHADOW * level(light, all, 0.9);
  const lit = where(light, (dot) => light.dots[dot] > least);
  const largest = greatest(piecesOf(lit, 'sides'), ({ dots }) => dots.length);
  if (!largest) return undefined;
  const sheet = filled(maskOf([largest], light));
  const inner = shrunk(sheet, SHEET_RIM);
  const { width, dots } = sheet;
  // A table shows in a corner. What is dark only midway along a side is a part of the figure.
  const fillsCorners = [0, width - 1, -width, -1].every((dot) => dots.at(dot));
  if (fillsCorners || countOf(inner) < 0.15 * dots.length) return undefined;
  const sides = [largest.left, largest.top, lit.width - largest.right, lit.height - largest.bottom];
  return sides.filter((gap) => gap === 0).length > 1 || hasFourCorners(sheet) ? inner : undefined;
}

/** Whether a shape is much the same as the quadrilateral of its outermost dots. */
export function hasFourCorners(shape: Mask): boolean {
  const { width, dots } = shape;
  const rim: Point[] = [];
  for (let dot = 0; dot < dots.length; dot++) {
    const atEnd = (dot + 1) % width < 2 || !dots[dot - 1] || !dots[dot + 1];
    if (dots[dot] && atEnd) rim.push(middleOf(shape, dot));
  }
  const ways = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  const corners = ways.map(([right, down]) => greatest(rim, ({ x, y }) => right * x + down * y)!);
  const area = corners.reduce((sum, { x, y }, at) => {
    const next = corners[(at + 1) % 4];
    return sum + (x * next.y - next.x * y) / 2;
  }, 0);
  return Math.abs(area / countOf(shape) - 1) < 0.06;
}
