import type { TextLine } from './lines.ts';

export const SPACE = ' '.charCodeAt(0);

/** The signs of one kind of maze text, in either letter case. */
export interface Signs {
  /** Matches a sign that no row may hold. */
  readonly foreign: RegExp;
  /** The signs that draw a wall. */
  readonly wall: SignSet;
  /** A sign as the file has it. */
  readonly spell: (sign: string) => string;
}

/** By character code: 1 for a sign of the set. Over millions of signs, far quicker than a pattern. */
export type SignSet = Uint8Array;

export function signSet(signs: string): SignSet {
  const set = new Uint8Array(1 << 16);
  for (const sign of signs + signs.toLowerCase() + signs.toUpperCase()) set[sign.charCodeAt(0)] = 1;
  return set;
}

/** Some signs as the inside of a pattern's character class. */
export function anyOf(signs: string): string {
  return signs.replace(/[\\\]^-]/g, '\\$&');
}

const decoder = new TextDecoder('utf-16le');

/** One sign for every `step` characters: the first, or where that is a space the one at `offset`. */
export function thinned(text: string, step: number, offset = 0): string {
  const codes = new Uint16Array(Math.ceil(text.length / step));
  for (let at = 0; at < codes.length; at++) {
    const code = text.charCodeAt(at * step);
    codes[at] = offset > 0 && code === SPACE ? text.charCodeAt(at * step + offset) || SPACE : code;
  }
  return decoder.decode(codes);
}

export function wallsIn({ text }: TextLine, { wall }: Signs): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) count += wall[text.charCodeAt(at)];
  return count;
}

export function hasWall({ text }: TextLine, { wall }: Signs): boolean {
  for (let at = 0; at < text.length; at++) if (wall[text.charCodeAt(at)]) return true;
  return false;
}

/** True for a row that could be an outer wall: it has one gap at most. */
export function isSolid(row: TextLine, signs: Signs): boolean {
  return wallsIn(row, signs) >= Math.max(3, row.text.trim().length - 1);
}

/** True for a title, comment or caption. Runs of the letters that mazes use are not words. */
export function hasWords(text: string): boolean {
  // Rows of blocks and lines are slow to search for letters, so they are ruled out by their codes.
  if (!/[A-\u1fff\u2c00-\uffff]{3}/.test(text)) return false;
  return text.match(/\p{L}{3,}/gu)?.some((word) => /[^abefgopswx]/i.test(word)) ?? false;
}
