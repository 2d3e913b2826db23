import type { Maze } from '../core/maze.ts';
import { wrongTurnSizes } from './wrong-turns.ts';

/**
 * A heuristic of how hard a maze is. Each wrong turn along the solution scores 1, and 1 more each
 * time that the cells behind it double: nobody searches all of a large region before turning back.
 */
export function difficulty(maze: Maze): number {
  return wrongTurnSizes(maze).reduce((score, cells) => score + cells.toString(2).length, 0);
}
