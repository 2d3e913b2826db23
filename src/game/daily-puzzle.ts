import { readRecipe, type Recipe, type RecipeInput } from '../core/recipe.ts';
import { dayNumber, weekday } from './calendar.ts';

// A date gives the same puzzle for ever, so this table is frozen, and owes nothing to the levels.

/** One kind a week, in turn, so that each day compares with the last. From Monday: size and challenge. */
const WEEKS: readonly (readonly [
  kind: RecipeInput,
  sizes: string,
  challenges: readonly number[],
])[] = [
  [
    { rules: 'keys', algo: 'kruskal', loops: 40 },
    '5x6 6x7 7x8 8x9 9x11 10x13 12x15',
    [20, 30, 40, 50, 70, 90, 100],
  ],
  [{ rules: 'ice' }, '5x6 6x6 6x7 7x8 7x9 8x10 9x11', [25, 38, 48, 55, 62, 68, 75]],
  [{ rules: 'minotaur' }, '5x5 5x6 6x6 6x7 7x7 7x8 8x8', [15, 27, 36, 44, 51, 58, 65]],
];

/**
 * The puzzle of a calendar date, `YYYY-MM-DD`.
 * @throws InputError where that is not a date.
 */
export function dailyPuzzle(date: string): Recipe {
  const day = weekday(date);
  const [kind, sizes, challenges] = WEEKS.at(
    Math.floor((dayNumber(date) - day) / 7) % WEEKS.length,
  )!;
  return readRecipe({
    ...kind,
    seed: `puzzle-${date}`,
    size: sizes.split(' ')[day],
    challenge: challenges[day],
  });
}
