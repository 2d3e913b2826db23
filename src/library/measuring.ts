import { findLongestPath } from '../core/longest-path.ts';
import type { Maze } from '../core/maze.ts';
import * as core from '../core/statistics.ts';
import { checkMaze } from './arguments.ts';

/** Counts a maze's dead ends and junctions, and measures its corridors and its solution. */
export function statistics(maze: Maze): core.Statistics {
  checkMaze(maze);
  return core.statistics(maze);
}

/**
 * A shortest path between the two cells that lie farthest apart, in the start's part of the maze.
 * Only on a very large maze with loops may a farther pair exist. It measures the walls alone, and
 * ignores any rules.
 */
export function longestPath(maze: Maze): number[] {
  checkMaze(maze);
  return findLongestPath(maze, maze.start).path;
}
