// The signs of puzzles and terrain in text, which the readers and the writers share.
import { LETTERS } from '../core/rules/keys.ts';
import type { Piece } from '../core/rules/rules.ts';

/** Under keys every letter may be a piece, so the ends have signs that are none. */
export const KEYS_START = '@';
export const KEYS_GOAL = '$';
/** Under keys and without `KEYS_GOAL`, the first of these doors that has no key is the goal. */
export const KEYLESS_GOALS = ['E', 'G'];

export const MINOTAUR = 'M';
export const MINOTAUR_ON_GOAL = '&';

/**
 * By wall sign: the posts that show tiles to be cells and the walls between them. Were each tile
 * a move, the Minotaur would walk another way.
 */
export const POSTS = { '#': '+', '█': '▓' } as const;

/** Fills the wall tiles of a box drawing, which would otherwise reopen as cells. */
export const SHADE = '░';

/** A tile has room for a sign and a cost, and for a space unless thin walls keep the costs apart. */
export function costTileWidth(digits: number, isThin: boolean): number {
  return digits + (isThin ? 1 : 2);
}

export function signOfPiece({ kind, pair }: Omit<Piece, 'cell'>): string {
  if (kind === 'minotaur') return MINOTAUR;
  return kind === 'key' ? LETTERS[pair] : LETTERS[pair].toUpperCase();
}
