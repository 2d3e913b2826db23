import { readOption } from '../core/options.ts';
import { Random } from '../core/random.ts';
import { commonOptions, readRecipe, type Recipe, type RecipeInput } from '../core/recipe.ts';
import { ruleSets, rulesOption } from '../core/rules/table.ts';
import { readableSeed } from '../core/seeds.ts';
import { difficulty } from './difficulty.ts';
import { sizeWith } from './level-sizes.ts';
import { levels, type LevelId } from './levels.ts';
import { pickRecipe } from './pick.ts';

/** What a level keeps of a recipe: all but its seed and size. */
export interface LevelBase extends RecipeInput {
  /** True for a maze that is taller than it is wide. */
  readonly portrait?: boolean;
}

const ASPECT = 4 / 3;

/**
 * A recipe whose score is in a level's range, with a readable seed derived from `seed`. Where
 * `base` puts the range out of reach, it is the one that came closest.
 */
export function recipeAtLevel(level: LevelId, seed: string, base: LevelBase = {}): Recipe {
  const { portrait, ...settings } = base;
  const rules = readOption('rules', rulesOption, base.rules);
  const [cells, challenge] =
    rules === 'none' ? [levels[level].cells] : ruleSets[rules].levels[level];
  const shape = readOption('shape', commonOptions.shape, base.shape);
  const mask = String(base.mask ?? '').trim();
  const size = sizeWith(shape, mask, cells, portrait ? 1 / ASPECT : ASPECT);
  const random = new Random(seed, `level ${level}`);
  if (rules !== 'none')
    return readRecipe({ ...settings, size, challenge, seed: readableSeed(random) });
  return pickRecipe(
    () => ({ ...settings, size, seed: readableSeed(random) }),
    difficulty,
    levels[level],
  );
}
