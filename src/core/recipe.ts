import { grouped } from '../messages/numbers.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { InputError, quote } from './errors.ts';
import { endings } from './finishing/ends.ts';
import { generators, type GeneratorId, type GeneratorOptions } from './generators/table.ts';
import { layOut, type GridPlan } from './grid/grid.ts';
import { readMask } from './grid/masks.ts';
import { shapes, type ShapeId } from './grid/shapes.ts';
import { ruleSets, rulesOption } from './rules/table.ts';
import { choice, idsOf, percent, readOptions, type Options, type Values } from './options.ts';

export const LONGEST_SEED = 200;
const DEFAULT_SIZE = '10x10';

/** The settings that every generator takes, besides seed, size and mask. */
export const commonOptions = {
  algo: choice<GeneratorId>(idsOf(generators)),
  shape: choice<ShapeId>(idsOf(shapes)),
  loops: percent(),
  openings: percent(),
  weave: percent(),
  ends: choice(idsOf(endings)),
  rules: rulesOption,
  challenge: percent(50),
  terrain: percent(),
};

/** Everything that decides a maze, checked and in its one spelling. */
export interface Recipe extends Values<typeof commonOptions>, GeneratorOptions {
  readonly seed: string;
  /** Cells, as `30x20`; on a circle, the number of rings. */
  readonly size: string;
  /** The name of an outline, drawn cells as `encodeMask` gives them, or empty for none. */
  readonly mask: string;
}

/** A recipe as people write it: in any spelling, and with defaults left out. */
export type RecipeInput = { readonly [Name in keyof Recipe]?: string | number };

/** Every name that a recipe can hold, in the order in which links list them. */
export const recipeNames = [
  ...new Set([
    'seed',
    'size',
    ...idsOf(commonOptions),
    ...Object.values(generators).flatMap(({ options }) => idsOf(options)),
    'mask',
  ]),
] as readonly (keyof Recipe)[];

/**
 * Checks a recipe and fills in its defaults. Options of other generators are dropped.
 * @throws InputError that names the bad part, before anything is allocated.
 */
export function readRecipe(input: RecipeInput): Recipe {
  const common = readOptions(commonOptions, input);
  const recipe: Recipe = {
    seed: readSeed(String(input.seed ?? '')),
    size: readSize(String(input.size ?? '').trim() || DEFAULT_SIZE, common.shape),
    ...common,
    // Without rules it has no effect, and must not tell two mazes apart.
    ...(common.rules === 'none' && { challenge: commonOptions.challenge.initial }),
    ...readOptions(generators[common.algo].options, input),
    mask: readMask(String(input.mask ?? '')),
  };
  const reason = refusal(recipe);
  if (reason) throw new InputError(reason);
  return recipe;
}

/** Why the parts of a recipe do not go together, if they do not. */
export function refusal(recipe: Recipe): Phrase | undefined {
  const { algo, shape, mask, weave } = recipe;
  const layout = layOut(planOf(recipe));
  if (weave > 0 && !shapes[shape].weaves) return say.recipe.weaveNeedsSquares(shape);
  if (mask && !layout.lattice) return say.recipe.maskNeedsRows(shape);
  const site = { algo, layout, masked: mask !== '', woven: weave > 0 };
  return puzzleRefusal(recipe, layout.size) ?? generators[algo].declines?.(site);
}

function puzzleRefusal(
  { rules, shape, weave, terrain }: Recipe,
  cells: number,
): Phrase | undefined {
  if (rules === 'none') return undefined;
  if (terrain > 0) return say.terrain.underRules();
  const {
    onBoard,
    generated: { least, most },
  } = ruleSets[rules];
  const name = say.ruleNames[rules]();
  if (onBoard && (shape !== 'square' || weave > 0)) return say.puzzles.needsSquares(name);
  if (cells >= least && cells <= most) return undefined;
  return say.puzzles.sizeRange(name, least, grouped(most), grouped(cells));
}

/** The shape and size of a recipe's grid. */
export function planOf({ shape, size }: Pick<Recipe, 'shape' | 'size'>): GridPlan {
  const [columns, rows = columns] = size.split('x').map(Number);
  return { shape, columns, rows };
}

/** The shortest way to write a recipe: seed, size, and whatever differs from its default. */
export function recipeEntries(recipe: Recipe): [name: keyof Recipe, value: string][] {
  const options: Options = { ...commonOptions, ...generators[recipe.algo].options };
  return recipeNames
    .filter((name) => (recipe[name] ?? '') !== '' && recipe[name] !== options[name]?.initial)
    .map((name) => [name, String(recipe[name])]);
}

function readSeed(typed: string): string {
  const seed = typed.trim().toLowerCase().normalize('NFC');
  if (seed === '') throw new InputError(say.recipe.emptySeed());
  if (seed.length > 4 * LONGEST_SEED || Array.from(seed).length > LONGEST_SEED) {
    throw new InputError(say.recipe.longSeed(LONGEST_SEED));
  }
  // Half a surrogate pair cannot stand in a link, so it must not tell two mazes apart.
  return seed.replace(/\p{Cs}/gu, '\ufffd');
}

function readSize(typed: string, shape: ShapeId): string {
  const match = /^(\d+)(?:\s*(?:[x×✕*х乘]|by)\s*(\d+))?$/i.exec(typed.normalize('NFKC'));
  if (!match) throw new InputError(say.recipe.badSize(quote(typed)));
  const columns = Number(match[1]);
  const rows = Number(match[2] ?? columns);
  if (shapes[shape].round && columns !== rows) {
    throw new InputError(say.recipe.roundSize(shape, quote(typed)));
  }
  layOut({ shape, columns, rows });
  return shapes[shape].round ? `${rows}` : `${columns}x${rows}`;
}
