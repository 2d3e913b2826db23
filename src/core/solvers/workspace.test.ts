import { expect, it } from 'vitest';
import { flood } from '../distances.ts';
import { Grid } from '../grid/grid.ts';
import { solveMaze } from '../solve.ts';
import { mazeOf } from '../testing.ts';
import { estimator } from './estimate.ts';
import { solvers } from './table.ts';

it('leaves nothing of one search, short or long, to the next on the same grid', () => {
  const maze = mazeOf({ size: 40, openings: 70, terrain: 40 });
  const near = { from: 820, to: 822 };
  for (const ends of [near, { from: 821, to: 861 }, { from: 0, to: 410 }, near]) {
    for (const solver of Object.keys(solvers)) {
      const fresh = { ...maze, grid: new Grid(maze.grid.plan) };
      expect(solveMaze(maze, { solver, ...ends })).toEqual(solveMaze(fresh, { solver, ...ends }));
    }
  }
});

it('estimates the way to many goals as a flood would, whichever were asked about before', () => {
  const { grid } = mazeOf({ size: 30, mask: 'ring' });
  const cells = grid.cellsIn(grid.bounds);
  const estimates = [cells.slice(0, 9), cells.slice(-20)].map((goals) => ({
    estimate: estimator(grid, goals, 'manhattan'),
    ...flood({ grid, passages: grid.openField() }, goals),
  }));
  for (const cell of cells) {
    for (const { estimate, distances } of estimates) expect(estimate(cell)).toBe(distances[cell]);
  }
});

it('tells an island from a closed room, however little of the grid it saw', () => {
  const grid = new Grid({ shape: 'square', columns: 40, rows: 40 });
  const passages = new Uint8Array(grid.size);
  const open = (...cells) =>
    cells
      .slice(1)
      .forEach((cell, at) => grid.open(passages, cells[at], grid.slotTo(cells[at], cell)));
  const follow = () =>
    solveMaze({ grid, passages, start: 0, goals: [999] }, { solver: 'wall-follower' });
  open(0, 1, 2, 42, 82, 81, 80, 40, 0);
  expect(follow().gaveUp).toBeUndefined();
  open(1, 41);
  expect(follow().gaveUp).toBeDefined();
});
