import type { Maze } from '../core/maze.ts';
import type { Move } from './run.ts';

/** The cells that moves lead through: the start, then one for each move. */
export function routeOf({ grid, start }: Maze, moves: readonly Move[]): number[] {
  const route = [start];
  for (const { slot } of moves) route.push(grid.neighbour(route[route.length - 1], slot));
  return route;
}
