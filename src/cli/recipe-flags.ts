import { generators } from '../core/generators/table.ts';
import { LONGEST_SIDE } from '../core/grid/layout.ts';
import { outlines } from '../core/grid/outlines.ts';
import { idsOf } from '../core/options.ts';
import { readNewRecipe } from '../core/new-recipe.ts';
import { commonOptions, recipeNames, type Recipe } from '../core/recipe.ts';
import { ruleSets } from '../core/rules/table.ts';
import { freshSeed } from '../fresh-seed.ts';
import { say } from '../messages/phrase.ts';
import type { Section } from './command.ts';
import { flagRows, flagsOf, unlisted, type Arguments, type Flags } from './flags.ts';
import { tell, type Io } from './io.ts';

const commonFlags: Flags = {
  seed: { value: 'TEXT', summary: say.flags.seed() },
  size: { value: 'WxH', summary: say.flags.size(LONGEST_SIDE) },
  ...flagsOf(commonOptions),
  mask: { value: 'NAME', summary: say.flags.mask(Object.keys(outlines).join(', ')) },
};

/** A flag for every name in a recipe. */
export const recipeFlags: Flags = unlisted(
  Object.values(generators).reduce(
    (all, { options }) => ({ ...all, ...flagsOf(options) }),
    commonFlags,
  ),
);

export const rulesSection: Section = {
  title: say.usage.rules(),
  rows: idsOf(ruleSets).map((id) => [id, say.printedRules[id]()]),
};

export const recipeSections: readonly Section[] = [
  { title: say.usage.recipeFlags(), rows: flagRows(commonFlags) },
  rulesSection,
  {
    title: say.usage.generators(),
    rows: idsOf(generators).flatMap((id) => [
      [id, say.generators[id].summary()] as const,
      ...flagRows(flagsOf(generators[id].options)).map(
        ([term, meaning]) => [`  ${term}`, meaning] as const,
      ),
    ]),
  },
];

/** The recipe that the flags spell out, with a fresh seed if they give none. */
export function recipeOf(values: Arguments['values'], io: Io): Recipe {
  const recipe = readNewRecipe({ seed: freshSeed(), ...values });
  for (const name of recipeNames) {
    if (name in values && !(name in recipe)) tell(io, say.shell.idleFlag(name, recipe.algo));
  }
  if ('challenge' in values && recipe.rules === 'none') tell(io, say.shell.idleChallenge());
  return recipe;
}
