import { shortestWin } from '../core/distances.ts';
import type { Maze } from '../core/maze.ts';
import { soundMoves } from '../core/rules/lines.ts';
import { isOnBoard, rulesOf } from '../core/rules/table.ts';

const MOVES_ALONG_CORRIDORS = 6;

export interface Hint {
  /** How many moves to take back first, where no way leads on from here. */
  readonly undo: number;
  /** The present state, then those after the next few moves of a shortest way. */
  readonly line: readonly number[];
}

/** What to do after a line of play. Nothing where the maze cannot be won at all. */
export function hint(maze: Maze, played: readonly number[]): Hint | undefined {
  const state = played.at(-1)!;
  const ahead = isOnBoard(maze) ? 1 : MOVES_ALONG_CORRIDORS;
  const way = shortestWin(maze, state);
  if (way) return { undo: 0, line: way.slice(0, ahead + 1) };
  const sound = maze.puzzle && soundMoves(rulesOf(maze), played);
  return sound === undefined ? undefined : { undo: played.length - 1 - sound, line: [state] };
}
