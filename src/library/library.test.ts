import { expect, it } from 'vitest';
import { generate, generateSteps, InputError, solve, solveSteps, toPdf } from '../index.ts';

const maze = generate({ seed: 'fox', size: '6x5', loops: 40 });

it('picks a seed that makes the same maze again', () => {
  const fresh = generate();
  expect(generate(fresh.recipe).passages).toEqual(fresh.passages);
});

it('names a misspelt part of a recipe, and what is allowed', () => {
  expect(() => generate({ algorithm: 'prim' })).toThrow(/may hold seed, size, algo.*"algorithm"/);
  expect(() => solve(maze, { algo: 'bfs' })).toThrow(/solver, from, to, but not "algo"/);
});

it.each([['fox'], [30], [null]])('refuses %s in place of an object', (value) => {
  expect(() => generate(value)).toThrow(InputError);
  expect(() => solve(maze, value)).toThrow(/must be an object/);
});

it('gives steps from which a program can rebuild the maze', () => {
  const recording = generateSteps(maze.recipe);
  const { grid } = maze;
  const passages = new Uint8Array(grid.size);
  for (const { cell, neighbour, wall } of recording) {
    if (wall === 'open') grid.open(passages, cell, grid.slotTo(cell, neighbour));
  }
  expect(passages).toEqual(maze.passages);
  expect(recording.result.passages).toEqual(maze.passages);
});

it('describes a step in words, with its value', () => {
  expect(solveSteps(maze, { solver: 'astar' }).at(0)).toEqual({
    phase: 'A* search',
    code: 'add the start to the heap',
    says: 'From cell 0, the goal is at least 9 moves away.',
    cell: 0,
    mark: 'Frontier',
    list: 'add',
    backtrack: false,
    value: 9,
  });
});

it('indexes steps as an array does', () => {
  const recording = solveSteps(maze, { solver: 'greedy' });
  const steps = [...recording];
  for (const index of [0, 40, 1.5, -1, -steps.length, -steps.length - 1, steps.length, NaN]) {
    expect(recording.at(index)).toEqual(steps.at(index));
  }
});

it('gives cursors that move independently', () => {
  const recording = generateSteps(maze.recipe);
  const [first, second] = [recording.replay(), recording.replay()];
  first.seek(Infinity);
  expect(first.board.passages).toEqual(maze.passages);
  expect(second.board.passages.some(Boolean)).toBe(false);
});

it('loads the PDF writer on demand', async () => {
  expect(new TextDecoder().decode(await toPdf(maze))).toMatch(/^%PDF-/);
});
