import type { Maze } from '../core/maze.ts';
import * as core from '../core/statistics.ts';
import { checkMaze } from './checks.ts';

/** Counts a maze's dead ends and junctions, and measures its corridors and its solution. */
export function statistics(maze: Maze): core.Statistics {
  checkMaze(maze);
  return core.statistics(maze);
}

/**
 * A shortest path between two cells that lie far apart, in the start's part of the maze. In a
 * maze without loops no two lie farther apart; with loops, some may.
 */
export function longestPath(maze: Maze): number[] {
  checkMaze(maze);
  return core.longestPath(maze);
}
