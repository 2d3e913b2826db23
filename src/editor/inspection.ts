import type { Maze } from '../core/maze.ts';
import { Mark } from '../core/trace/board.ts';
import { pathBoard } from '../core/trace/path-board.ts';
import { survey } from './edits.ts';

/** A survey in the form that boards show, which a worker can hand over without copying. */
export interface Inspection {
  readonly moves: number | null;
  /** How many cells cannot be reached from the start. */
  readonly cutOff: number;
  /** The cells of a board on which those are ruled out, and of one that holds a shortest path. */
  readonly marks: Uint8Array;
  readonly path: Uint8Array;
}

export function inspect(maze: Maze): Inspection {
  const { moves, path, unreachable } = survey(maze);
  const marks = new Uint8Array(maze.grid.size);
  for (const cell of unreachable) marks[cell] = Mark.Filled;
  return { moves, cutOff: unreachable.length, marks, path: pathBoard(maze, path ?? []).cells };
}
