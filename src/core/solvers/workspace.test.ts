import { expect, it } from 'vitest';
import { Grid } from '../grid/grid.ts';
import { solveMaze } from '../solve.ts';
import { mazeOf } from '../testing.ts';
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
