import { say } from '../messages/phrase.ts';
import { InputError } from './errors.ts';
import { chooseCrossings } from './grid/crossings.ts';
import { Grid, type GridPlan } from './grid/grid.ts';
import { maskCells } from './grid/masks.ts';
import { joinPieces } from './grid/pieces.ts';
import { Random } from './random.ts';
import { planOf, type Recipe } from './recipe.ts';

/**
 * The grid that a recipe carves, which is always one piece.
 * @throws InputError where the mask leaves too few cells.
 */
export function gridFor(recipe: Recipe): Grid {
  const plan = recipe.mask ? masked(planOf(recipe), recipe.mask) : planOf(recipe);
  if (recipe.weave === 0) return new Grid(plan);
  const crossings = chooseCrossings(plan, recipe.weave, new Random(recipe.seed, 'weave'));
  return new Grid({ ...plan, crossings });
}

function masked(plan: GridPlan, text: string): GridPlan {
  const whole = new Grid(plan);
  const mask = maskCells(text, whole.layout);
  if (mask.indexOf(1) === mask.lastIndexOf(1)) {
    const size = `${plan.columns}x${plan.rows}`;
    throw new InputError(say.recipe.maskTooSmall(size));
  }
  joinPieces(whole, mask);
  return { ...plan, mask };
}
