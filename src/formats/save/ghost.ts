import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { Run, type Move } from '../../game/run.ts';
import { say } from '../../messages/phrase.ts';
import { packMoves, unpackMoves } from './moves.ts';

export const MOST_GHOST_MOVES = 100_000;

const VERSION = 1;
const GHOST = { name: say.documents.ghost(), most: MOST_GHOST_MOVES };
/** Of a link of 2,000 characters, this leaves 500 for the address and the recipe. */
const ROOM = 1500;
/** In milliseconds: about a frame. */
const FINEST_TICK = 16;

/**
 * A finished run as text for a link. The timing is as fine as fits in 1,500 characters, or in one
 * a move; the final time is always exact.
 * @throws InputError for more than `MOST_GHOST_MOVES` moves.
 */
export function writeGhost(moves: readonly Move[]): string {
  const room = Math.max(ROOM, moves.length);
  const end = moves.at(-1)?.time ?? 0;
  for (let tick = FINEST_TICK; ; tick *= 2) {
    const text = `${VERSION}.${packMoves(moves, tick, GHOST)}`;
    if (text.length <= room || tick > end) return text;
  }
}

/**
 * The moves of a ghost, checked by replaying them.
 * @throws InputError where it is cut off, altered or too long, or does not win this maze.
 */
export function readGhost(text: string, maze: Maze): Move[] {
  // Mail programs wrap long links, and the end of a sentence sticks to them.
  const tidy = text.replace(/\s/g, '').replace(/[.,;:!?)\]>"']{1,4}$/, '');
  const [, version, packed = ''] = /^(\d+)\.(.*)$/.exec(tidy) ?? [];
  if (Number(version) > VERSION) throw new InputError(say.stored.newerGhost());
  const moves = unpackMoves(version === String(VERSION) ? packed : '', GHOST);
  const run = new Run(maze, moves);
  if (!run.won || run.moves.length < moves.length) {
    throw new InputError(say.stored.otherGhost());
  }
  return moves;
}
