import { describe, expect, test } from 'vitest';
import { generateMaze } from '../core/generate.ts';
import { difficulty } from './difficulty.ts';
import { drawn, SHAPES } from './testing.ts';
import { levels } from './levels.ts';
import { recipeAtLevel } from './level-recipes.ts';

describe('difficulty', () => {
  test('a corridor scores nothing, however long', () => {
    expect(difficulty(drawn(6, 1, 5, [0, 1, 2, 3, 4, 5]))).toBe(0);
  });

  test('a wrong turn scores 1, and 1 more each time its cells double', () => {
    expect(difficulty(drawn(5, 2, 4, [0, 1, 2, 3, 4], [0, 5]))).toBe(1);
    expect(difficulty(drawn(5, 2, 4, [0, 1, 2, 3, 4], [0, 5], [1, 6, 7, 8, 9]))).toBe(1 + 3);
  });

  test('what lies behind the goal, or a maze without a path, scores nothing', () => {
    expect(difficulty(drawn(4, 1, 1, [0, 1, 2, 3]))).toBe(0);
    expect(difficulty(drawn(4, 1, 3, [0, 1, 2]))).toBe(0);
  });
});

describe('levels', () => {
  test('the ranges rise and do not overlap', () => {
    const ends = Object.values(levels).flatMap(({ least, most }) => [least, most + 1]);
    expect(ends).toEqual(ends.toSorted((one, other) => one - other));
  });

  test.each(SHAPES)(
    '200 mazes of each level score in its range: %s',
    { timeout: 60_000 },
    (shape) => {
      for (const [level, { least, most }] of Object.entries(levels)) {
        const scores = Array.from({ length: 200 }, (_, seed) =>
          difficulty(generateMaze(recipeAtLevel(level, `${seed}`, { shape }))),
        );
        expect(scores.filter((score) => score < least || score > most)).toEqual([]);
      }
    },
  );

  test('a seed always picks the same readable seed, and another seed another', () => {
    const recipe = recipeAtLevel('hard', 'fox');
    expect(recipe.seed).toMatch(/^[a-z]+-[a-z]+-\d+$/);
    expect(recipeAtLevel('hard', 'fox')).toEqual(recipe);
    expect(recipeAtLevel('hard', 'owl').seed).not.toBe(recipe.seed);
  });

  test('settings are kept, even where they put the range out of reach', () => {
    const base = { shape: 'HEX', algo: 'prim', mask: 'heart', openings: 100, size: '3x3' };
    const recipe = recipeAtLevel('easy', 'fox', base);
    expect(recipe).toMatchObject({ shape: 'hex', algo: 'prim', mask: 'heart', openings: 100 });
    expect(recipe.size).not.toBe('3x3');
  });

  test.each(SHAPES)('corridors up to Hard are over 11 pixels wide on a phone: %s', (shape) => {
    const { layout } = generateMaze(recipeAtLevel('hard', 'fox', { shape, portrait: true })).grid;
    expect(layout.height).toBeGreaterThanOrEqual(layout.width);
    expect((360 / layout.width) * 2 * layout.inradius).toBeGreaterThan(11);
  });
});
