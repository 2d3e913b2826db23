import type { Line } from './lines.ts';

/** The signs of one kind of maze text. Both patterns ignore letter case. */
export interface Signs {
  /** Matches a sign that no row may hold. */
  readonly foreign: RegExp;
  /** Matches, globally, the signs that draw a wall. */
  readonly wall: RegExp;
}

export function wallsIn({ text }: Line, { wall }: Signs): number {
  return text.length - text.replace(wall, '').length;
}

/** True for a row that could be an outer wall: it has one gap at most. */
export function isSolid(row: Line, signs: Signs): boolean {
  return wallsIn(row, signs) >= Math.max(3, row.text.trim().length - 1);
}

/** True for a title, comment or caption. Runs of the letters that mazes use are not words. */
export function hasWords(text: string): boolean {
  return text.match(/\p{L}{3,}/gu)?.some((word) => /[^abefgopswx]/i.test(word)) ?? false;
}
