import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flood } from '../distances.ts';
import { generateMaze } from '../generate.ts';
import {
  assertConnected,
  deadEndCount,
  mazeOf,
  passageCount,
  PERFECT,
  recipes,
} from '../testing.ts';

const plain = mazeOf({ size: 40 });
const forAll = (fixed, check) =>
  fc.assert(
    fc.property(recipes(fixed), (recipe) => check(generateMaze(recipe))),
    { seed: 3, numRuns: 80 },
  );

test.each([25, 50, 100])('loops=%d opens that share of the dead ends', (loops) => {
  const opened = deadEndCount(plain) - deadEndCount(mazeOf({ size: 40, loops }));
  expect(Math.abs(opened - (deadEndCount(plain) * loops) / 100)).toBeLessThanOrEqual(1.5);
});

test('a corridor keeps its two ends, whatever is to be opened', () => {
  const corridor = mazeOf({ size: '1x9', loops: 100, openings: 100 });
  assertConnected(corridor);
  expect(deadEndCount(corridor)).toBe(2);
});

test.each([1, 30, 100])('openings=%d opens that share of the inner walls', (openings) => {
  const opened = passageCount(mazeOf({ size: 40, openings })) - passageCount(plain);
  expect(opened).toBe(Math.round((39 * 39 * openings) / 100));
});

test('loops, openings and ends leave the carving, and each other, as they were', () => {
  const looped = mazeOf({ size: 40, loops: 30, ends: 'random' });
  const opened = mazeOf({ size: 40, loops: 30, openings: 10, ends: 'random' });
  const holds = (more, less) => less.passages.every((open, cell) => !(open & ~more.passages[cell]));
  expect(holds(looped, plain)).toBe(true);
  expect(holds(opened, looped)).toBe(true);
  expect([opened.start, opened.goals]).toEqual([looped.start, looped.goals]);
});

describe('ends', () => {
  test.each(['square', 'hex', 'triangle'])('on %s run from the first cell to the last', (shape) => {
    expect(mazeOf({ shape, size: '9x6' })).toMatchObject({ start: 0, goals: [53] });
  });

  test('on a circle run from the rim to the centre', () => {
    const { grid, start, goals } = mazeOf({ shape: 'circle', size: 7 });
    expect(goals).toEqual([0]);
    expect(grid.distance(start, 0)).toBe(6);
  });

  test('in an outline begin at the cell nearest the corner', () => {
    forAll({ shape: 'hex', mask: 'heart', ends: 'corners' }, ({ grid, start }) => {
      const [corner] = grid.layout.ends;
      const away = (cell) =>
        Math.hypot(grid.layout.centre(cell).x - corner.x, grid.layout.centre(cell).y - corner.y);
      expect(away(start)).toBeCloseTo(Math.min(...grid.cellsIn(grid.bounds).map(away)));
    });
  });

  test('that are farthest span the longest path of a perfect maze', () => {
    forAll({ ...PERFECT, weave: 0, ends: 'farthest' }, (maze) => {
      const longestFrom = (cell) => Math.max(...flood(maze, [cell]).distances);
      const longest = Math.max(...maze.grid.cellsIn(maze.grid.bounds).map(longestFrom));
      expect(flood(maze, [maze.start]).distances[maze.goals[0]]).toBe(longest);
    });
  });

  test('that are random fall on every cell in time', () => {
    const starts = Array.from(
      { length: 80 },
      (_, seed) => mazeOf({ seed, size: 3, ends: 'random' }).start,
    );
    expect(new Set(starts).size).toBe(9);
  });

  test('are never on a crossing', () => {
    forAll({ shape: 'square', weave: 100 }, ({ grid, start, goals }) => {
      expect([start, ...goals].filter((end) => grid.plan.crossings?.[end])).toEqual([]);
    });
  });
});
