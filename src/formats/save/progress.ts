import * as v from 'valibot';
import type { Move } from '../../game/run.ts';
import { packMoves, unpackMoves } from './moves.ts';
import { count, readVersioned, writeVersioned } from '../encoding/versioned.ts';

/** A run that is not over yet. `new Run(maze, moves)` takes it up again. */
export interface Progress {
  readonly moves: readonly Move[];
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  /** True once a hint or Solve has been used. */
  readonly helped: boolean;
}

const RUN = {
  format: 'clew-run',
  version: 1,
  name: 'saved run',
  schema: v.object({ elapsed: count, helped: v.boolean(), moves: v.string() }),
  most: 1_000_000,
};

/**
 * Keeps every move, and its time to the millisecond.
 * @throws InputError for more than a million moves.
 */
export function writeProgress({ moves, elapsed, helped }: Progress): string {
  const packed = packMoves(moves, 1, RUN);
  return writeVersioned(RUN, { elapsed: Math.round(elapsed), helped, moves: packed });
}

/** @throws InputError where the text is unreadable or from a newer version. */
export function readProgress(text: string): Progress {
  const stored = readVersioned(RUN, text);
  return { ...stored, moves: unpackMoves(stored.moves, RUN) };
}
