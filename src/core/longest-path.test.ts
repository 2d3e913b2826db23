import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flood } from './distances.ts';
import { generateMaze } from './generate.ts';
import { slotsOf } from './grid/slots.ts';
import { findLongestPath } from './longest-path.ts';
import { cellsOf } from './solvers/testing.ts';
import { assertValidPath, mazeOf, recipes } from './testing.ts';

const reachOf = (maze, cell) => Math.max(...flood(maze, [cell]).distances);

it('is as long as measuring from every cell finds, with loops and in several parts', () => {
  const walledIn = fc.array(fc.nat(), { maxLength: 30 });
  const property = fc.property(recipes({}, 9), walledIn, (recipe, picks) => {
    const maze = generateMaze(recipe);
    const cells = cellsOf(maze);
    for (const cell of picks.map((pick) => cells[pick % cells.length])) {
      for (const slot of slotsOf(maze.passages[cell])) maze.grid.close(maze.passages, cell, slot);
    }
    const part = [...flood(maze, [maze.start]).order];
    for (const [around, among] of [
      [undefined, cells],
      [maze.start, part],
    ]) {
      const { path, exact } = findLongestPath(maze, around);
      assertValidPath({ ...maze, start: path[0], goals: [path.at(-1)] }, path);
      const longest = Math.max(...among.map((cell) => reachOf(maze, cell)));
      expect([path.length - 1, exact]).toEqual([longest, true]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it('says so where it gives up on a maze with loops, and never on one without', () => {
  const impatient = (loops) => findLongestPath(mazeOf({ seed: 'b', size: '12x8', loops }), 0, 0);
  expect([impatient(50).exact, impatient(0).exact]).toEqual([false, true]);
});
