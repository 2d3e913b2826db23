import { say } from '../messages/phrase.ts';
import { flood } from './distances.ts';
import { InputError } from './errors.ts';
import { generators } from './generators/table.ts';
import type { Grid } from './grid/grid.ts';
import { gridFor } from './recipe-grid.ts';
import { readRecipe, type Recipe, type RecipeInput } from './recipe.ts';

/** About a second's walk. */
const MOST_WALK = 100_000_000;

/**
 * `readRecipe` for a maze that is asked for now, and not opened from a link, file or save. Those
 * must open for ever, however long they take.
 * @throws InputError also where a random walk would take too long to get through the mask.
 */
export function readNewRecipe(input: RecipeInput): Recipe {
  const recipe = readRecipe(input);
  const { algo, mask } = recipe;
  if (mask && generators[algo].walks && stepsToCross(gridFor(recipe)) > MOST_WALK) {
    throw new InputError(say.recipe.maskTooThin(algo));
  }
  return recipe;
}

/**
 * About how long a random walk takes from end to end: the cells times the grid's resistance, as if
 * it were made of wires. The cells at one distance lie side by side, and the distances in a row.
 */
function stepsToCross(grid: Grid): number {
  const field = { grid, passages: grid.openField() };
  const end = flood(field, [grid.plan.mask!.indexOf(1)]).order.at(-1)!;
  const widths: number[] = [];
  const { distances, order } = flood(field, [end]);
  for (const cell of order) widths[distances[cell]] = (widths[distances[cell]] ?? 0) + 1;
  return widths.reduce((steps, width) => steps + grid.cellCount / width, 0);
}
