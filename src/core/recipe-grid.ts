import { Grid } from './grid/grid.ts';
import { planOf, type Recipe } from './recipe.ts';

/** The grid that a recipe carves. */
export function gridFor(recipe: Recipe): Grid {
  return new Grid(planOf(recipe));
}
