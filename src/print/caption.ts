import { recipeEntries, type Recipe } from '../core/recipe.ts';

const LONGEST_SHOWN = 20;

/** A recipe besides its seed, as it is printed. With the seed, it makes the maze again. */
export function settingsInWords(recipe: Recipe | undefined): string[] {
  return (recipe ? recipeEntries(recipe) : [])
    .filter(([name]) => name !== 'seed')
    .map(([name, value]) => `${name} ${value.length > LONGEST_SHOWN ? 'drawn' : value}`);
}
