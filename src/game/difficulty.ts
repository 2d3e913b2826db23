import { descend, flood } from '../core/distances.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';

/** A shortest path from a cell to the nearest goal, or null where there is none. */
export function shortestPath(maze: Maze, from = maze.start): number[] | null {
  return descend(maze, flood(maze, maze.goals).distances, from);
}

/**
 * For each side passage along the solution, how many cells lie behind it. Where loops give a cell
 * several ways in, it counts for the nearest.
 */
export function wrongTurnSizes(maze: Maze): number[] {
  const { grid, passages } = maze;
  const path = shortestPath(maze) ?? [];
  const claimed = new Uint8Array(grid.size);
  const turnOf = new Int32Array(grid.size);
  for (const cell of path) claimed[cell] = 1;
  // Nobody walks on past the goal.
  const queue = path.slice(0, -1);
  const choices = queue.length;
  const sizes: number[] = [];
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    for (const slot of slotsOf(passages[cell])) {
      const next = grid.neighbour(cell, slot);
      if (claimed[next]) continue;
      claimed[next] = 1;
      turnOf[next] = head < choices ? sizes.push(0) - 1 : turnOf[cell];
      sizes[turnOf[next]]++;
      queue.push(next);
    }
  }
  return sizes;
}

/**
 * A heuristic of how hard a maze is. Each wrong turn along the solution scores 1, and 1 more each
 * time that the cells behind it double: nobody searches all of a large region before turning back.
 */
export function difficulty(maze: Maze): number {
  return wrongTurnSizes(maze).reduce((score, cells) => score + cells.toString(2).length, 0);
}
