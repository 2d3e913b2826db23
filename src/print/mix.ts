import { InputError } from '../core/errors.ts';
import { layOut } from '../core/grid/grid.ts';
import { decodeMask, isDrawn } from '../core/grid/mask-text.ts';
import { readMask } from '../core/grid/masks.ts';
import { shapes, type ShapeId } from '../core/grid/shapes.ts';
import { readOption } from '../core/options.ts';
import { readNewRecipe } from '../core/new-recipe.ts';
import { commonOptions, planOf, readRecipe, refusal } from '../core/recipe.ts';
import type { Recipe, RecipeInput } from '../core/recipe.ts';
import { needsBoard, ruleSets } from '../core/rules/table.ts';
import { sizeWith } from '../game/level-sizes.ts';
import { redrawMask, sizeToCover } from '../game/sizes.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { Dealer } from './dealer.ts';

const MIXABLE = ['shape', 'mask', 'rules'] as const;

/** What takes turns from maze to maze, in place of the recipe's one value. */
export type Mix = { readonly [Name in (typeof MIXABLE)[number]]?: readonly string[] };

/** A recipe in which those may be lists, as arrays or as text such as `square, hex`. */
export type MixedRecipe = Omit<RecipeInput, keyof Mix> & {
  readonly [Name in keyof Mix]?: string | readonly string[];
};

/** Parts a recipe from its lists. A list of one is a plain value. */
export function splitMix(input: MixedRecipe): { recipe: RecipeInput; mix?: Mix } {
  const recipe: Record<string, unknown> = { ...input };
  const lists = MIXABLE.flatMap((name) => {
    const list = [input[name] ?? []]
      .flat()
      .flatMap((each) => String(each).split(/[\s,;+/，、；]+/))
      .filter(Boolean);
    recipe[name] = list.length === 1 ? list[0] : undefined;
    return list.length > 1 ? [[name, list]] : [];
  });
  return { recipe, mix: lists.length > 0 ? Object.fromEntries(lists) : undefined };
}

export interface Kinds {
  /** The recipe that the maze at an index follows. */
  readonly at: (index: number) => Recipe;
  readonly notes: readonly Phrase[];
}

/**
 * The rules take turns, and so do the shapes and the outlines that suit them.
 * A board is square and has no outline, and neither has a circle.
 * @throws InputError for an unknown value, or one that nothing else in the mix goes with.
 */
export function kindsOf(input: RecipeInput, mix: Mix = {}): Kinds {
  const listed = (name: keyof Mix): readonly string[] =>
    mix[name]?.length ? mix[name] : [String(input[name] ?? '')];
  if (!MIXABLE.some((name) => mix[name]?.length)) {
    const recipe = readNewRecipe(input);
    return { at: () => recipe, notes: [] };
  }
  const allRules = listed('rules').map((each) => readOption('rules', commonOptions.rules, each));
  const allShapes = listed('shape').map((each) => readOption('shape', commonOptions.shape, each));
  const allMasks = listed('mask').map(readMask);
  const table = allRules.map((rules) => {
    const onBoard = needsBoard(rules);
    return (onBoard ? (['square'] as const) : allShapes).map((shape) =>
      (onBoard || shapes[shape].round ? [''] : allMasks).map((mask) =>
        kindOf(input, { rules, shape, mask }),
      ),
    );
  });
  const kinds = table.flat(2);
  const outlined = allMasks.some(Boolean);
  if (outlined && !kinds.some(({ mask }) => mask))
    throw new InputError(say.book.noRoomForOutline());
  if (!allShapes.every((shape) => kinds.some((kind) => kind.shape === shape))) {
    throw new InputError(say.book.onlyBoards());
  }
  const bare = outlined && !allMasks.includes('') && kinds.some(({ mask }) => !mask);
  const [shapeTurns, maskTurns] = [new Dealer(), new Dealer()];
  const dealt: Recipe[] = [];
  const deal = (byShape: Recipe[][]): Recipe => {
    const { rules } = byShape[0][0];
    const byMask = byShape[shapeTurns.next(byShape.length, rules)];
    return byMask[maskTurns.next(byMask.length, rules, `${rules} ${byMask[0].shape}`)];
  };
  return {
    notes: bare ? [say.book.someBare()] : [],
    at(index) {
      while (dealt.length <= index) dealt.push(deal(table[dealt.length % table.length]));
      return dealt[index];
    },
  };
}

/** A recipe of one kind, with as many cells as the input's, and those of its settings that suit it. */
function kindOf(input: RecipeInput, kind: Pick<Recipe, keyof Mix>): Recipe {
  const { rules, shape } = kind;
  const plain = readRecipe({ ...input, mask: '', rules: 'none' });
  const from = planOf(plain);
  const { size: cells, width, height } = layOut(from);
  const mask =
    shape !== from.shape && isDrawn(kind.mask) ? redrawn(kind.mask, from.shape, shape) : kind.mask;
  const asAsked = rules === 'none' || rules === input.rules;
  const room = asAsked ? cells : Math.min(cells, ruleSets[rules].levels.expert[0]);
  const fitted =
    shape === from.shape && room === cells && mask === readMask(String(input.mask ?? ''));
  const size = fitted ? plain.size : sizeWith(shape, mask, room, width / height);
  const recipe = {
    ...plain,
    rules,
    shape,
    mask,
    size,
    challenge: readOption('challenge', commonOptions.challenge, input.challenge),
    terrain: rules === 'none' ? plain.terrain : 0,
  };
  const algo = commonOptions.algo.initial;
  const choices = [recipe, { ...recipe, weave: 0 }, { ...recipe, algo }];
  return readNewRecipe(choices.find((each) => !refusal(each)) ?? { ...recipe, weave: 0, algo });
}

/** Drawn cells would be squeezed on a shape whose cells have other proportions. */
function redrawn(mask: string, from: ShapeId, to: ShapeId): string {
  const { columns, rows } = decodeMask(mask);
  const plan = { shape: shapes[from].round ? 'square' : from, columns, rows } as const;
  const { width, height } = layOut(plan);
  return redrawMask(mask, plan, planOf({ shape: to, size: sizeToCover(to, width, height) }));
}
