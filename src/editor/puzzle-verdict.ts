import { shortestWin } from '../core/distances.ts';
import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { judge, traps } from '../core/puzzles/judge.ts';
import { rulesOf } from '../core/rules/table.ts';

/** What the maker of a puzzle wants to know of it. */
export interface PuzzleVerdict {
  /** The states of a shortest win, where there is one. */
  readonly line?: readonly number[];
  /** True where the search stopped at its limit of states. */
  readonly undecided?: boolean;
  /** True where heading for the goal wins, so that the rule does not matter. */
  readonly obvious?: boolean;
  /** On ice: the places where a slide can end, and from which there is no way to win. */
  readonly traps?: number;
}

/** The most work that a verdict can take, in states. */
export function mostStates({ grid, puzzle }: Maze): number {
  const cells = grid.cellCount;
  if (!puzzle) return cells;
  if (puzzle.rules === 'minotaur') return cells * cells;
  // There is one state a cell, but a slide can cross the board.
  if (puzzle.rules === 'ice') return cells * Math.sqrt(cells);
  const keys = puzzle.pieces.filter(({ kind }) => kind === 'key');
  return cells * 2 ** new Set(keys.map(({ pair }) => pair)).size;
}

/** `plainMoves` are those of the shortest path without rules. */
export function judgePuzzle(maze: Maze, plainMoves: number | null): PuzzleVerdict {
  // No rule leads through a wall, so the search can be spared.
  if (plainMoves === null && maze.goals.length > 0) return {};
  try {
    const line = shortestWin(maze);
    if (!line) return {};
    if (maze.puzzle!.rules === 'keys') return { line, obvious: line.length - 1 === plainMoves };
    const rules = rulesOf(maze);
    const { obvious } = judge(maze, rules, line);
    return { line, obvious, traps: maze.puzzle!.rules === 'ice' ? traps(rules) : undefined };
  } catch (error) {
    if (error instanceof InputError) return { undecided: true };
    throw error;
  }
}
