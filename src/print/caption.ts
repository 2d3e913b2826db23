import { recipeEntries, type Recipe } from '../core/recipe.ts';
import { valueTitle } from '../messages/titles.ts';
import type { Words } from '../messages/words.ts';

const LONGEST_SHOWN = 20;

/** A recipe besides its seed, as it is printed. With the seed, it makes the maze again. */
export function settingsInWords(t: Words, recipe: Recipe | undefined): string[] {
  return (recipe ? recipeEntries(recipe) : []).flatMap(([name, value]) => {
    if (name === 'seed') return [];
    const title = name === 'size' || name === 'mask' ? t.worksheet[name] : t.options[name].title;
    const shown = value.length > LONGEST_SHOWN ? t.worksheet.drawn : value;
    return t.worksheet.setting(name, title, shown, valueTitle(t, shown));
  });
}
