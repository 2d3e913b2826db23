import { describe, expect, it } from 'vitest';
import {
  fromGrid,
  generate,
  generateSteps,
  InputError,
  parseMaze,
  solve,
  solveSteps,
  toGraph,
  toJson,
} from '../../index.ts';

function growAtRandom({ cells, neighbours, visit, carve, random, shuffled }) {
  const active = [cells[random(cells.length)]];
  visit(active[0]);
  while (active.length > 0) {
    const [cell] = active.splice(random(active.length), 1);
    for (const next of shuffled(neighbours(cell))) {
      if (!visit(next)) continue;
      carve(cell, next);
      active.push(next);
    }
  }
}

function bestFirst({ start, isGoal, neighbours, visit, pathTo, cost, estimate }) {
  const open = [{ cell: start, from: null, paid: 0 }];
  const score = ({ cell, paid }) => paid + estimate(cell);
  while (open.length > 0) {
    const { cell, from, paid } = open.sort((one, other) => score(other) - score(one)).pop();
    if (!visit(cell, from)) continue;
    if (isGoal(cell)) return pathTo(cell);
    for (const next of neighbours(cell)) {
      open.push({ cell: next, from: cell, paid: paid + cost(cell, next) });
    }
  }
  return null;
}

const RECIPES = [
  { shape: 'square', weave: 60 },
  { shape: 'hex', mask: 'heart' },
  { shape: 'triangle' },
  { shape: 'circle' },
].map((recipe) => ({ seed: 'own', size: 9, ...recipe }));

describe.each(RECIPES)('on a $shape grid', (recipe) => {
  it('a function carves a perfect maze that follows the seed, recorded or not', () => {
    const maze = generate({ ...recipe, algo: growAtRandom });
    expect(toGraph(maze).passages).toHaveLength(maze.grid.cellCount - 1);
    expect(generate({ ...recipe, seed: 'b', algo: growAtRandom })).not.toEqual(maze);
    expect(parseMaze(toJson(maze)).passages).toEqual(maze.passages);
    expect(maze.recipe).toBeUndefined();

    const recording = generateSteps({ ...recipe, algo: growAtRandom });
    const cursor = recording.replay();
    cursor.seek(recording.length);
    expect(cursor.board.passages).toEqual(maze.passages);
    expect(recording.at(2)).toMatchObject({ phase: 'Your generator', wall: 'open' });
  });

  it('a function finds a cheapest path, which its recording lays', () => {
    const maze = generate({ ...recipe, loops: 80, terrain: 40 });
    const recording = solveSteps(maze, { solver: bestFirst });
    const { path, cost, visited } = recording.result;
    expect(cost).toBe(solve(maze).cost);
    expect([...recording].filter(({ mark }) => mark === 'Visited')).toHaveLength(visited);
    const cursor = recording.replay();
    cursor.seek(recording.length);
    expect(cursor.board.thread()).toEqual(path);
  });
});

it('gives a solver its ends and diagonals, and takes null for no path', () => {
  const field = fromGrid([
    [0, 0, 1, 0],
    [0, 0, 1, 0],
  ]);
  const options = { solver: bestFirst, from: [1, 0], diagonal: true };
  expect(solve(field, { ...options, to: [0, 1] })).toMatchObject({ cost: Math.SQRT2 });
  expect(solve(field, { ...options, to: [3, 1] })).toMatchObject({ path: null, visited: 4 });
});

it.each([
  [({ carve }) => carve(0, 2), /cells 0 and 2 are not/],
  [({ carve }) => carve(0, 1), /cell 2 is cut off from cell 0/],
  [({ neighbours }) => neighbours(9), /cell 9 in neighbours/],
  [({ visit }) => visit([0, 0]), /visit takes cell ids/],
  [({ random }) => random(), /random needs a whole number/],
  [({ shuffled }) => shuffled(new Set()), /needs an array/],
  [async () => {}, /cannot be async/],
])('names the mistake of generator %#', (algo, message) => {
  expect(() => generate({ size: 3, algo })).toThrow(message);
});

it.each([
  [() => {}, /must return its path/],
  [() => [], /must begin at the start/],
  [() => [0, 1], /must end at a goal/],
  [() => [0, 2], /no passage leads from cell 0 to 2/],
  [({ visit }) => visit(1, 0), /cell 0 in from has not been visited/],
  [({ pathTo }) => pathTo(2), /cell 2 in pathTo/],
  [({ cost }) => cost(0, 2), /no passage/],
])('names the mistake of solver %#', (solver, message) => {
  expect(() => solve(generate({ size: '3x1' }), { solver })).toThrow(message);
});

it('keeps a maze safe from tools that outlive their function', () => {
  let kept;
  generate({ size: 3, algo: (tools) => growAtRandom((kept = tools)) });
  expect(() => kept.carve(0, 1)).toThrow(/has returned/);
});

it('makes a puzzle of what a function carved, but does not let one solve it', () => {
  const puzzle = generate({ seed: 'own', size: 6, rules: 'keys', algo: growAtRandom });
  expect(solve(puzzle, { solver: 'bfs' }).path).not.toBeNull();
  expect(() => solve(puzzle, { solver: bestFirst })).toThrow(InputError);
});
