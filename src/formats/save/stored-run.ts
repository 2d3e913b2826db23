import * as v from 'valibot';
import type { Move } from '../../game/run.ts';
import { say } from '../../messages/phrase.ts';
import { count, type Described } from '../encoding/versioned.ts';
import { packMoves, unpackMoves } from './moves.ts';

const RUN = { name: say.documents.run(), most: 1_000_000 };

/** A run that is not over yet. */
export type StoredRun = Described<typeof storedRun>;

export const storedRun = v.object({
  /** The query and fragment that open its maze, where they are known. */
  link: v.optional(v.string()),
  /** When it began and last changed, in milliseconds since 1970. */
  began: count,
  changed: count,
  /** Milliseconds on the clock. */
  elapsed: count,
  moves: v.string(),
  count,
  /** Which of the moves were made by Undo, counted from 0. */
  undos: v.array(count),
  /** Inside: the side that the player has turned to since the last step. */
  facing: v.optional(count),
});

/**
 * Keeps every move, and its time to the millisecond.
 * @throws InputError for more than a million moves.
 */
export function storeMoves(moves: readonly Move[]): Pick<StoredRun, 'moves' | 'count' | 'undos'> {
  const undos = moves.flatMap(({ undo }, index) => (undo ? [index] : []));
  return { moves: packMoves(moves, 1, RUN), count: moves.length, undos };
}

/** @throws InputError where they are damaged. */
export function storedMoves({ moves, undos }: Pick<StoredRun, 'moves' | 'undos'>): Move[] {
  const undone = new Set(undos);
  return unpackMoves(moves, RUN).map((move, at) =>
    undone.has(at) ? { ...move, undo: true } : move,
  );
}
