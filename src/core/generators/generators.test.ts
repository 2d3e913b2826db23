import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { flood } from '../distances.ts';
import { generateMaze } from '../generate.ts';
import { shapes } from '../grid/shapes.ts';
import { idsOf } from '../options.ts';
import { readRecipe } from '../recipe.ts';
import {
  accepted,
  assertConnected,
  assertPerfect,
  deadEndCount,
  mazeHash,
  mazeOf,
  PERFECT,
  recipes,
} from '../testing.ts';
import { Recorder } from '../trace/recorder.ts';
import { needsRows } from './generator.ts';
import { generators } from './table.ts';

const ROWS = idsOf(shapes)
  .filter((shape) => shapes[shape].layOut(12, 12).lattice?.stacked)
  .map((shape) => ({ shape }));

describe.each(idsOf(generators))('%s', (algo) => {
  const byRows = generators[algo].declines === needsRows;
  // Most random grids have no whole rows, and drawing again until one has would be slow.
  const site = byRows ? { mask: '', weave: 0 } : {};

  test('gives a perfect maze on every shape, mask and weave that it takes', () => {
    const perfect = recipes({ algo, ...site, ...PERFECT }, 20);
    fc.assert(
      fc.property(perfect, (recipe) => assertPerfect(generateMaze(recipe))),
      { seed: 1, numRuns: 150 },
    );
  });

  test('joins every cell with any options, and the same way when recorded', () => {
    fc.assert(
      fc.property(recipes({ algo, ...site }), (recipe) => {
        const maze = generateMaze(recipe);
        assertConnected(maze);
        expect(mazeHash(generateMaze(recipe, new Recorder()))).toBe(mazeHash(maze));
      }),
      { seed: 2, numRuns: 40 },
    );
  });

  test.each(['1x2', '2x1', '1x500', '500x1', '2x2', '6x8', '7x9'])('carves %s', (size) => {
    assertPerfect(mazeOf({ algo, size }));
  });

  test('reaches every cell, seed after seed', () => {
    const recipe = readRecipe({ seed: '0', algo, size: '6x5' });
    for (let seed = 0; seed < 200; seed++) {
      assertPerfect(generateMaze({ ...recipe, seed: `${seed}` }));
    }
  });

  test('declines a small grid only for want of rows', () => {
    const sites = [...idsOf(shapes).map((shape) => ({ shape })), { mask: 'heart' }, { weave: 50 }];
    const taken = sites.filter((each) => accepted({ seed: 'a', algo, size: 12, ...each }));
    expect(taken).toEqual(byRows ? ROWS : sites);
  });
});

test('dfs carves a million cells without overflowing the stack', () => {
  const maze = mazeOf({ size: 1000 });
  expect(flood(maze, [maze.start]).order).toHaveLength(1_000_000);
});

test.each([
  ['dfs', 9, 11],
  ['hunt-and-kill', 8.5, 11],
  ['binary-tree', 24, 26],
  ['sidewinder', 26, 28.5],
  ['eller', 27, 29],
  ['wilson', 28, 30.5],
  ['aldous-broder', 28, 30.5],
  ['kruskal', 29, 31.5],
  ['prim', 31, 36.5],
])('%s has its known share of dead ends, %d to %d in a hundred', (algo, least, most) => {
  const share = deadEndCount(mazeOf({ algo, size: 100 })) / 100;
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});

describe('of the 15 mazes on 3x2 cells', () => {
  const MAZES = 15;
  const DRAWS = 3000;
  /** With 14 degrees of freedom, a fair choice stays below this 999 times in a thousand. */
  const CRITICAL = 36.12;

  function chiSquare(algo) {
    const recipe = readRecipe({ seed: '0', algo, size: '3x2' });
    const counts = new Map();
    for (let seed = 0; seed < DRAWS; seed++) {
      const maze = generateMaze({ ...recipe, seed: `${seed}` }).passages.join();
      counts.set(maze, (counts.get(maze) ?? 0) + 1);
    }
    const expected = DRAWS / MAZES;
    const seen = [...counts.values()].map((count) => (count - expected) ** 2 / expected);
    return seen.reduce((sum, term) => sum + term, (MAZES - counts.size) * expected);
  }

  test.each(['wilson', 'aldous-broder'])('%s makes each equally often', (algo) => {
    expect(chiSquare(algo)).toBeLessThan(CRITICAL);
  });

  test('dfs does not', () => {
    expect(chiSquare('dfs')).toBeGreaterThan(CRITICAL);
  });
});
