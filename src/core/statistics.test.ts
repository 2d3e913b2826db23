import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flood } from './distances.ts';
import { generateMaze } from './generate.ts';
import { cellsOf } from './solvers/testing.ts';
import { longestPath, statistics } from './statistics.ts';
import { assertValidPath, mazeOf, PERFECT, recipes } from './testing.ts';

function joined(size, pairs) {
  const maze = mazeOf({ size });
  const passages = new Uint8Array(maze.grid.size);
  for (const [a, b] of pairs) maze.grid.open(passages, a, maze.grid.slotTo(a, b));
  return { ...maze, passages };
}

it('measures a maze that is shaped like an E on its side', () => {
  const comb = joined('3x2', [
    [0, 1],
    [1, 2],
    [0, 3],
    [1, 4],
    [2, 5],
  ]);
  expect(statistics(comb)).toEqual({
    cells: 6,
    deadEnds: 3,
    junctions: 1,
    corridorLength: 5 / 3,
    solutionLength: 3,
  });
});

it('counts a ring as one corridor', () => {
  expect(statistics(mazeOf({ size: 2, openings: 100 })).corridorLength).toBe(4);
});

it('gives no solution length where there is no path', () => {
  expect(statistics(joined(2, []))).toMatchObject({ corridorLength: 0, solutionLength: null });
});

it('finds the longest path of a perfect maze', () => {
  const property = fc.property(recipes(PERFECT, 8), (recipe) => {
    const maze = generateMaze(recipe);
    const path = longestPath(maze);
    assertValidPath({ ...maze, start: path[0], goals: [path.at(-1)] }, path);
    const reaches = cellsOf(maze).map((cell) => Math.max(...flood(maze, [cell]).distances));
    expect(path).toHaveLength(Math.max(...reaches) + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
