import type { Maze } from '../core/maze.ts';
import { costOfPath } from '../core/terrain.ts';
import { Mark } from '../core/trace/board.ts';
import { pathBoard } from '../core/trace/path-board.ts';
import { survey } from './edits.ts';
import { judgePuzzle, type PuzzleVerdict } from './puzzle-verdict.ts';

/** A survey in the form that boards show, which a worker can hand over without copying. */
export interface Inspection extends PuzzleVerdict {
  /** The fewest that win under the rules: null where none do, and absent where that is undecided. */
  readonly moves?: number | null;
  /** On terrain: what the cheapest path costs. `moves` are then its moves. */
  readonly cost?: number;
  /** True where walls alone keep the start from every goal. */
  readonly walledOff: boolean;
  /** How many cells cannot be reached from the start. */
  readonly cutOff: number;
  /** The cells of a board on which those are ruled out, and without rules, of one with a shortest path. */
  readonly marks: Uint8Array;
  readonly path?: Uint8Array;
}

export function inspect(maze: Maze): Inspection {
  const { moves, path, unreachable } = survey(maze);
  const marks = new Uint8Array(maze.grid.size);
  for (const cell of unreachable) marks[cell] = Mark.Filled;
  const walls = {
    walledOff: moves === null && maze.goals.length > 0,
    cutOff: unreachable.length,
    marks,
  };
  const cost = path && maze.costs ? costOfPath(maze, path) : undefined;
  if (!maze.puzzle) return { ...walls, moves, cost, path: pathBoard(maze, path ?? []).cells };
  const verdict = judgePuzzle(maze, moves);
  const fewest = verdict.line ? verdict.line.length - 1 : null;
  return { ...walls, ...verdict, moves: verdict.undecided ? undefined : fewest };
}
