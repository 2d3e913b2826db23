import type { Recipe } from '../core/recipe.ts';
import type { Words } from '../messages/words.ts';
import { dayNumber, isDate } from './calendar.ts';
import { formatTime } from './time.ts';

/** What each day has, by the name that a link gives it. */
export const DAILY_KINDS = ['daily', 'puzzle'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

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
