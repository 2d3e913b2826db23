import { expect, test } from 'vitest';
import { fewestMoves } from '../../core/distances.ts';
import { generateMaze } from '../../core/generate.ts';
import { mazeHash, mazeOf } from '../../core/testing.ts';
import { writeLink } from '../../formats/link.ts';
import { daysOfMonth, shiftDate } from '../calendar.ts';
import { dailyPuzzle } from '../daily-puzzle.ts';
import pinnedPuzzles from '../fixtures/daily-puzzles.txt?raw';
import pinnedLevels from '../fixtures/journey.txt?raw';
import { CHAPTERS, journeyLevel, levelsOf, levelToOffer, nextLevel } from './journey.ts';
import { parOf } from './par.ts';

/** In CSS pixels: the stage of a 360 px phone, and a cell that is easy to read. */
const STAGE = { width: 324, height: 400 };
const READABLE = 18;

test.each(CHAPTERS)(
  'the levels of %s are as released, have their par, and fit a phone',
  (chapter) => {
    for (const level of levelsOf(chapter)) {
      const { link, par } = journeyLevel(level);
      const { view, ...recipe } = Object.fromEntries(new URLSearchParams(link));
      const maze = mazeOf(recipe);
      const { width, height } = maze.grid.layout;
      expect(`${link}: ${mazeHash(maze)}, par ${par}`).toBe(pinnedLevels.split('\n')[level - 1]);
      expect(par, link).toBe(parOf(maze, view));
      expect(Math.min(STAGE.width / width, STAGE.height / height), link).toBeGreaterThan(READABLE);
    }
  },
);

test('the next level is the first open one from here on, then from the beginning', () => {
  const allBut = (...open) => Array.from({ length: 64 }, (_, at) => Number(!open.includes(at + 1)));
  expect([
    nextLevel([]),
    nextLevel(allBut(3, 20), 9),
    nextLevel(allBut(3), 9),
    nextLevel(allBut()),
  ]).toEqual([1, 20, 3, undefined]);
});

test('a daily puzzle rises through its week, and never changes', () => {
  const weeks = [0, 7, 14].map((week) =>
    [0, 3, 6].map((day) => generateMaze(dailyPuzzle(shiftDate('2027-01-04', week + day)))),
  );
  for (const moves of weeks.map((week) => week.map(fewestMoves))) {
    expect(moves).toEqual([...new Set(moves)].sort((a, b) => a - b));
  }
  expect(weeks.map(([monday]) => monday.puzzle.rules)).toEqual(['ice', 'minotaur', 'keys']);
  expect(weeks.flat().map(mazeHash).join(' ')).toMatchInlineSnapshot(
    `"b7068ec6 9e8219ff 56955f97 51b14ebc 3f7faea9 96f70a23 a5227c88 ea015a79 10f25c06"`,
  );
});

test('every weekday keeps its recipe under each set of rules', () => {
  const dates = Array.from({ length: 21 }, (_, day) => shiftDate('2027-01-04', day));
  expect(dates.map((date) => `${writeLink(dailyPuzzle(date))}\n`).join('')).toBe(pinnedPuzzles);
});

test('a month has its days, in a leap year too', () => {
  expect(
    ['2027-02-10', '2028-02-29', '2027-12-01'].map((date) => daysOfMonth(date).length),
  ).toEqual([28, 29, 31]);
});

test('the level on offer is in the chapter that is showing, until all of that is won', () => {
  expect(levelToOffer([], 'minotaur', 1)).toBe(41);
  expect(levelToOffer([3, 0, 3], 'shapes', 4)).toBe(4);
  expect(levelToOffer([3, 0, 3], 'shapes', 41)).toBe(2);
  expect(levelToOffer(Array(8).fill(1), 'shapes', 9)).toBe(9);
});
