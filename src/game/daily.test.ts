import { describe, expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { generateMaze } from '../core/generate.ts';
import { recipeEntries } from '../core/recipe.ts';
import { mazeHash } from '../core/testing.ts';
import { english } from '../library/english.ts';
import { localDate } from './calendar.ts';
import { dailyResultText, streak } from './daily.ts';
import { dailyRecipe } from './daily-maze.ts';
import pinned from './fixtures/dailies.txt?raw';
import { formatTime } from './time.ts';
import { wrongTurnSizes } from './wrong-turns.ts';

/** From a Monday: eight weeks hold every style on every weekday. */
const DATES = Array.from({ length: 56 }, (_, day) => localDate(Date.UTC(2027, 0, 4 + day), 'UTC'));

describe('the daily maze', () => {
  const mazes = DATES.map((date) => generateMaze(dailyRecipe(date)));

  test('is the same for ever', () => {
    const lines = mazes.map((maze) => {
      const settings = recipeEntries(maze.recipe).map((entry) => entry.join('='));
      return `${settings.join(' ')}: ${mazeHash(maze)}\n`;
    });
    expect(lines.join('')).toBe(pinned);
  });

  test('has more wrong turns each day from Monday to Sunday', () => {
    const turns = mazes.map((maze) => wrongTurnSizes(maze).length);
    expect(DATES.filter((_, day) => day % 7 > 0 && turns[day] <= turns[day - 1])).toEqual([]);
  });

  test('takes every shape, a mask and a weave within eight days', () => {
    const recipes = mazes.slice(0, 8).map(({ recipe }) => recipe);
    expect(new Set(recipes.map(({ shape }) => shape)).size).toBe(4);
    expect(recipes.some(({ mask }) => mask) && recipes.some(({ weave }) => weave)).toBe(true);
  });

  test('exists on a leap day and before 1970', () => {
    for (const date of ['2028-02-29', '1969-07-20']) expect(dailyRecipe(date).seed).toContain(date);
  });

  test.each(['2027-02-29', '2027-13-01', '01/02/2027', ''])('does not exist on "%s"', (date) => {
    expect(() => dailyRecipe(date)).toThrow(InputError);
  });
});

test.each([
  ['2027-01-01T10:30Z', 'Pacific/Kiritimati', '2027-01-02'],
  ['2027-01-01T10:30Z', 'Pacific/Pago_Pago', '2026-12-31'],
  ['2027-01-01T18:14Z', 'Asia/Kathmandu', '2027-01-01'],
  ['2027-01-01T18:15Z', 'Asia/Kathmandu', '2027-01-02'],
  // A day of 23 hours, then one of 25.
  ['2027-03-14T05:00Z', 'America/New_York', '2027-03-14'],
  ['2027-03-15T04:00Z', 'America/New_York', '2027-03-15'],
  ['2027-11-07T04:00Z', 'America/New_York', '2027-11-07'],
  ['2027-11-08T04:59Z', 'America/New_York', '2027-11-07'],
])('at %s the date in %s is %s', (instant, zone, date) => {
  expect(localDate(Date.parse(instant), zone)).toBe(date);
});

test.each([
  [[], '2027-01-01', 0],
  [['2027-01-01', '2026-12-31', '2026-12-29'], '2027-01-01', 2],
  [['2026-12-30', '2026-12-31'], '2027-01-01', 2],
  [['2026-12-30', '2027-01-02'], '2027-01-01', 0],
  [['2028-02-28', '2028-03-01'], '2028-03-01', 1],
  [['2027-03-13', '2027-03-14', '2027-03-15'], '2027-03-15', 3],
])('solving %j makes the streak on %s %i', (solved, today, days) => {
  expect(streak(solved, today)).toBe(days);
});

test('the result tells time, streak and directness, and owns up to help', () => {
  const result = { date: '2027-01-04', time: 67_900, moves: 60, shortest: 50, streak: 3 };
  expect(dailyResultText(english, result)).toBe(
    'Clew daily 2027-01-04\n🧶 1:07 · 3-day streak\n🟥🟥🟥🟥⬜ 83% direct',
  );
  expect(dailyResultText(english, { ...result, streak: 1, helped: true })).toContain(
    '1:07 with help\n',
  );
});

test('times read like a stopwatch', () => {
  const times = [0, 59_999, 60_000, 3_723_000].map(formatTime);
  expect(times).toEqual(['0:00', '0:59', '1:00', '1:02:03']);
});
