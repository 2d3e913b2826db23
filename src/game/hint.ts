import { descend, flood } from '../core/distances.ts';
import type { Maze } from '../core/maze.ts';

const HINT_CELLS = 6;

/** Only a maze's first hint pays for a search. */
const distancesToGoal = new WeakMap<Maze, Int32Array>();

/** The next few cells on a shortest way to a goal, `from` left out. Empty where there is no way. */
export function hint(maze: Maze, from: number, count = HINT_CELLS): number[] {
  const distances = distancesToGoal.get(maze) ?? flood(maze, maze.goals).distances;
  distancesToGoal.set(maze, distances);
  return descend(maze, distances, from)?.slice(1, count + 1) ?? [];
}
