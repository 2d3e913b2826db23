// Whether a file's recipe makes the maze beside it. The only proof is to generate it, but a short file
// for a vast grid must not order much more work than it takes to lay that grid out.

import { generateMaze } from '../../core/generate.ts';
import type { Generator } from '../../core/generators/generator.ts';
import { generators } from '../../core/generators/table.ts';
import type { Maze } from '../../core/maze.ts';
import { gridFor } from '../../core/recipe-grid.ts';
import { planOf, type Recipe } from '../../core/recipe.ts';
import { layers } from './codec.ts';
import { packPuzzle } from './puzzle.ts';

/** These pass over a grid once. The others are slow, and leave walls too random to compress well. */
const QUICK = ['dfs', 'bfs', 'division', 'binary-tree', 'sidewinder', 'eller'];
const CELLS_ALWAYS_CHECKED = 512 * 512;
/** Over twice what a slow generator's walls come to, even when only one in a hundred is left. */
const MOST_CELLS_A_CHARACTER = 256;

/** Where every wall is opened in the end, this gives what any generator would. */
const NO_WALLS: Generator = { ...generators.dfs, addsWalls: true, carve() {} };

/** `characters` is how many the maze's passages take in its file. */
export function generates(recipe: Recipe, maze: Maze, characters: number): boolean {
  const { shape, columns, rows } = planOf(recipe);
  const { plan, cellCount } = maze.grid;
  if (shape !== plan.shape || columns !== plan.columns || rows !== plan.rows || plan.solid)
    return false;
  const isShort = cellCount > CELLS_ALWAYS_CHECKED + MOST_CELLS_A_CHARACTER * characters;
  const isOpen = recipe.openings === 100;
  if (isShort && !isOpen && !QUICK.includes(recipe.algo)) return false;
  // The outline and the bridges tell another recipe's maze before the work of carving it.
  if (recipe.mask || plan.mask || recipe.weave > 0) {
    const { mask, crossings } = gridFor(recipe).plan;
    if (!alike(mask, plan.mask) || !alike(crossings, plan.crossings)) return false;
  }
  const made = generateMaze(recipe, undefined, isOpen ? NO_WALLS : undefined);
  return (
    made.start === maze.start &&
    alike(made.goals, maze.goals) &&
    packPuzzle(made.puzzle) === packPuzzle(maze.puzzle) &&
    alike(made.passages, maze.passages) &&
    Object.values(layers).every(({ of }) => alike(of(made), of(maze)))
  );
}

function alike(one: ArrayLike<number> = [], other: ArrayLike<number> = []): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return one.length === other.length;
}
