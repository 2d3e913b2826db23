import { shortestPath } from '../core/distances.ts';
import { slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';

/**
 * For each side passage along the solution, how many cells lie behind it. Where loops give a cell
 * several ways in, it counts for the nearest. Daily mazes are picked by how many there are, so
 * that number must never change.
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
