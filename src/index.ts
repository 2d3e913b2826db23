import { generateMaze } from './core/generate.ts';
import type { Maze } from './core/maze.ts';
import { Random } from './core/random.ts';
import { readRecipe, type RecipeInput } from './core/recipe.ts';
import { readableSeed } from './core/seeds.ts';
import { solveMaze, type SolveOptions } from './core/solve.ts';
import type { Solution } from './core/solvers/solver.ts';

/** Makes the maze of a recipe. */
export function generate(recipe: RecipeInput = {}): Maze {
  const seed = recipe.seed ?? readableSeed(new Random(String(Math.random()), 'seed'));
  return generateMaze(readRecipe({ ...recipe, seed }));
}

/** Searches a maze for a path from its start to a goal. */
export function solve(maze: Maze, options?: SolveOptions): Solution {
  return solveMaze(maze, options);
}
