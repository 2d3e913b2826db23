// Questions about a path or a search under rules, for those who show it.
import type { Maze } from '../maze.ts';
import { lineAlong, moveTo, shortestLine } from './lines.ts';
import { StateTree } from './state-tree.ts';
import { rulesOf } from './table.ts';

/** The moves of a legal path from the start: each a slot, or `WAIT`. */
export function movesAlong(maze: Maze, path: readonly number[]): number[] {
  const rules = rulesOf(maze);
  return lineAlong(rules, path)
    .slice(0, -1)
    .map((state, at) => moveTo(rules, state, path[at + 1]));
}

/** The cells on which the player can come to stand, in a puzzle that cannot be won. */
export function cellsInReach(maze: Maze): Set<number> {
  const rules = rulesOf(maze);
  const tree = new StateTree();
  shortestLine(rules, rules.start, tree);
  const cells = new Set<number>();
  for (let node = 0; node < tree.size; node++) cells.add(rules.cellOf(tree.states[node]));
  return cells;
}
