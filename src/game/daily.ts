import type { Recipe, RecipeInput } from '../core/recipe.ts';
import type { Words } from '../messages/words.ts';
import { dayNumber, isDate, weekday } from './calendar.ts';
import { dailyPuzzle } from './daily-puzzle.ts';
import { pickRecipe } from './pick.ts';
import { formatTime } from './time.ts';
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

/** What each day has, by the name that a link gives it. */
export const DAILY_KINDS = ['daily', 'puzzle'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

export function recipeOfDay(kind: DailyKind, date: string): Recipe {
  return kind === 'daily' ? dailyRecipe(date) : dailyPuzzle(date);
}

export function dailyKindOf({ rules }: Recipe): DailyKind {
  return rules === 'none' ? 'daily' : 'puzzle';
}

/** The date whose daily a seed would be that of, if any. */
export function dateInSeed(seed = ''): string | undefined {
  const date = /^(?:daily|puzzle)-(.{10})(?:-\d+)?$/.exec(seed)?.[1];
  return date && isDate(date) ? date : undefined;
}

/** How many days in a row are solved, up to today or, while today's is still open, yesterday. */
export function streak(solved: Iterable<string>, today: string): number {
  const days = new Set(Array.from(solved, dayNumber));
  const now = dayNumber(today);
  const last = days.has(now) ? now : now - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

/** Whether a daily that is won today counts: a day's grace allows for midnight and time zones. */
export function isTimely(date: string, today: string): boolean {
  return Math.abs(dayNumber(date) - dayNumber(today)) <= 1;
}

export interface DailyResult {
  readonly kind?: DailyKind;
  readonly date: string;
  /** In milliseconds. */
  readonly time: number;
  readonly moves: number;
  /** The moves of a shortest path. */
  readonly shortest: number;
  /** The days in a row that end with this one: 0 where this one did not count. */
  readonly streak: number;
  readonly helped?: boolean;
}

const BAR_LENGTH = 5;

/** Three lines to paste into a chat. They tell nothing of the route, not even its length. */
export function dailyResultText({ results }: Words, result: DailyResult): string {
  const { date, time, moves, shortest, streak, helped } = result;
  const percent = Math.floor((100 * shortest) / moves);
  const filled = Math.floor((percent * BAR_LENGTH) / 100);
  const clock = formatTime(time);
  const counted =
    streak > 1 ? results.withStreak(clock, streak) : streak ? clock : results.late(clock);
  return [
    results[result.kind === 'puzzle' ? 'puzzleTitle' : 'dailyTitle'](date),
    `🧶 ${helped ? results.withHelp(clock) : counted}`,
    `${'🟥'.repeat(filled)}${'⬜'.repeat(BAR_LENGTH - filled)} ${results.direct(percent)}`,
  ].join('\n');
}
