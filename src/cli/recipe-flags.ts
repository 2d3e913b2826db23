import { generators } from '../core/generators/table.ts';
import { LONGEST_SIDE } from '../core/grid/layout.ts';
import { outlines } from '../core/grid/outlines.ts';
import { commonOptions, readRecipe, recipeNames, type Recipe } from '../core/recipe.ts';
import { freshSeed } from '../fresh-seed.ts';
import type { Section } from './command.ts';
import { flagRows, flagsOf, unlisted, type Arguments, type Flags } from './flags.ts';
import { tell, type Io } from './io.ts';

const commonFlags: Flags = {
  seed: { value: 'TEXT', summary: 'The same seed gives the same maze. Default: a fresh one.' },
  size: {
    value: 'WxH',
    summary: `Cells, as 30x20 or 30, up to ${LONGEST_SIDE} a side; on a circle, rings. Default: 10x10.`,
  },
  ...flagsOf(commonOptions),
  mask: {
    value: 'NAME',
    summary: `An outline to fill. One of: ${Object.keys(outlines).join(', ')}.`,
  },
};

/** A flag for every name in a recipe. */
export const recipeFlags: Flags = unlisted(
  Object.values(generators).reduce(
    (all, { options }) => ({ ...all, ...flagsOf(options) }),
    commonFlags,
  ),
);

export const recipeSections: readonly Section[] = [
  { title: 'Recipe flags', rows: flagRows(commonFlags) },
  {
    title: 'Generators (--algo), each with its own flags',
    rows: Object.entries(generators).flatMap(([id, { summary, options }]) => [
      [id, summary] as const,
      ...flagRows(flagsOf(options)).map(([term, meaning]) => [`  ${term}`, meaning] as const),
    ]),
  },
];

/** The recipe that the flags spell out, with a fresh seed if they give none. */
export function recipeOf(values: Arguments['values'], io: Io): Recipe {
  const recipe = readRecipe({ seed: freshSeed(), ...values });
  for (const name of recipeNames) {
    if (name in values && !(name in recipe)) tell(io, `--${name} has no effect on ${recipe.algo}.`);
  }
  return recipe;
}
