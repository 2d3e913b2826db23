import { shortestPath } from '../core/distances.ts';
import type { Maze } from '../core/maze.ts';

const HINT_CELLS = 6;

/** The next few cells on a shortest way to a goal, `from` left out. Empty where there is no way. */
export function hint(maze: Maze, from: number, count = HINT_CELLS): number[] {
  return shortestPath(maze, from)?.slice(1, count + 1) ?? [];
}
