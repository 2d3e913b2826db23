import { generateMaze } from '../core/generate.ts';
import type { Maze } from '../core/maze.ts';
import { readRecipe, type Recipe, type RecipeInput } from '../core/recipe.ts';

/** Both ends are included. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

/** Daily mazes depend on this number. */
const MOST_TRIES = 100;

/** The first candidate whose maze measures within a range, or failing that the closest. */
export function pickRecipe(
  candidate: (attempt: number) => RecipeInput,
  measure: (maze: Maze) => number,
  { least, most }: Range,
  tries = MOST_TRIES,
): Recipe {
  let best: { recipe: Recipe; miss: number } | undefined;
  for (let attempt = 1; attempt <= tries && best?.miss !== 0; attempt++) {
    const recipe = readRecipe(candidate(attempt));
    const value = measure(generateMaze(recipe));
    const miss = Math.max(0, least - value, value - most);
    if (!best || miss < best.miss) best = { recipe, miss };
  }
  return best!.recipe;
}
