import type { Recipe, RecipeInput } from '../core/recipe.ts';
import { dayNumber, weekday } from './calendar.ts';
import { dailyPuzzle } from './daily-puzzle.ts';
import type { DailyKind } from './daily.ts';
import { pickRecipe } from './pick.ts';
import { wrongTurnSizes } from './wrong-turns.ts';

// A date gives the same maze for ever, so these two tables are frozen, and owe nothing to the levels.

/** From Monday: the side of a square maze of that day's size, and its range of wrong turns. */
const WEEK = [
  { side: 10, least: 6, most: 7 },
  { side: 12, least: 8, most: 9 },
  { side: 14, least: 10, most: 11 },
  { side: 16, least: 12, most: 14 },
  { side: 18, least: 15, most: 17 },
  { side: 21, least: 18, most: 21 },
  { side: 24, least: 22, most: 30 },
];

const scaled = (side: number, percent: number): number => Math.round((side * percent) / 100);

/** One a day, in turn. There are eight, so each comes round to every weekday. */
const STYLES: readonly ((side: number) => RecipeInput)[] = [
  (side) => ({ size: side }),
  (side) => ({ shape: 'hex', size: side }),
  (side) => ({ mask: 'heart', size: scaled(side, 130) }),
  (side) => ({ shape: 'circle', size: scaled(side, 60) }),
  (side) => ({ weave: 60, size: side }),
  (side) => ({ shape: 'triangle', size: `${scaled(side, 130)}x${scaled(side, 80)}` }),
  (side) => ({ shape: 'hex', mask: 'diamond', size: scaled(side, 130) }),
  (side) => ({ shape: 'circle', ends: 'farthest', size: scaled(side, 55) }),
];

/**
 * The maze of a calendar date, `YYYY-MM-DD`.
 * @throws InputError where that is not a date.
 */
export function dailyRecipe(date: string): Recipe {
  const day = WEEK[weekday(date)];
  const style = STYLES.at(dayNumber(date) % STYLES.length)!(day.side);
  return pickRecipe(
    (attempt) => ({ ...style, algo: 'dfs', seed: `daily-${date}-${attempt}` }),
    (maze) => wrongTurnSizes(maze).length,
    day,
  );
}

export function recipeOfDay(kind: DailyKind, date: string): Recipe {
  return kind === 'daily' ? dailyRecipe(date) : dailyPuzzle(date);
}
