import { expect, it } from 'vitest';
import {
  encodeMask,
  generate,
  generateSteps,
  generators,
  InputError,
  listing,
  longestPath,
  Mark,
  parseMaze,
  solve,
  solvers,
  solveSteps,
  statistics,
  toGraph,
  toJson,
  toPdf,
  toPng,
  toSvg,
  toText,
} from '../index.ts';

const maze = generate({ seed: 'fox', size: '6x5', loops: 40 });

it('says in a script what its marks and the numbers of its list mean', () => {
  const { wilson, division } = generators;
  expect(wilson.script.legend[Mark.Thread]).toBe('Random walk');
  expect([division, solvers.astar].map(({ script }) => script.list.value)).toEqual([
    'cells',
    'moves + estimate',
  ]);
});

it('picks a seed that makes the same maze again', () => {
  const fresh = generate();
  expect(generate(fresh.recipe).passages).toEqual(fresh.passages);
});

it('names a misspelt part of a recipe, and what is allowed', () => {
  expect(() => generate({ algorithm: 'prim' })).toThrow(/may hold seed, size, algo.*"algorithm"/);
  expect(() => solve(maze, { algo: 'bfs' })).toThrow(/solver, from, to, .*, but not "algo"/);
});

it.each([['fox'], [30], [null], [[]]])('refuses %s in place of an object', (value) => {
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

it.each([solve, solveSteps, statistics, longestPath, toText, toGraph, toJson, toSvg, toPng, toPdf])(
  '$name says so when given a copy of a maze, or none',
  async (use) => {
    for (const other of [structuredClone(maze), JSON.parse(JSON.stringify(maze)), undefined]) {
      await expect(async () => use(other)).rejects.toThrow(/use toJson and parseMaze/);
    }
  },
);

it.each([
  [/seed must be text or a number/, () => generate({ seed: {} })],
  [/seed must be text or a number, not "NaN"/, () => generate({ seed: NaN })],
  [/from takes cell ids/, () => solve(maze, { from: '0,0' })],
  [/cell 99 in start/, () => statistics({ ...maze, start: 99 })],
  [/must be an object/, () => toText(maze, 'box')],
  [/may hold style.*"format"/, () => toText(maze, { format: 'box' })],
  [/wallColour.*"wallColor"/, () => toSvg(maze, { wallColor: 'red' })],
  [/wall colour must be text/, () => toSvg(maze, { wallColour: 0x0f0f0f })],
  [/path must be an array/, () => toGraph(maze, solve(maze))],
  [/cell 99 in path/, () => toText(maze, { path: [0, 99] })],
  [/no passage joins them/, () => toSvg(maze, { path: [0, 29] })],
  [
    /no passage joins them/,
    () => toText(maze, { path: solve(generate({ seed: 'owl', size: '6x5' })).path }),
  ],
  [/cell -1 in reached/, () => toSvg(maze, { reached: [-1] })],
  [/reached must be an array/, () => toText(maze, { reached: 5 })],
  [/takes text or bytes/, () => parseMaze(null)],
  [/mask must be 1 to 4096/, () => encodeMask([], 0, 0)],
])('refuses a wrong argument with %s', (message, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

it('takes arguments in the forms that programs have them in', () => {
  const { buffer } = new TextEncoder().encode(toJson(maze));
  expect(parseMaze(buffer).passages).toEqual(maze.passages);
  expect(encodeMask([true, false], 2, 1)).toBe(encodeMask(Uint8Array.of(1, 0), 2, 1));
  expect(toText(maze, { reached: [1, 2].values() })).toBe(toText(maze, { reached: [1, 2] }));
});

it('lists a whole stack unless told how much of it', () => {
  const cursor = solveSteps(maze).replay();
  cursor.seek(Infinity);
  expect(listing(cursor).map(({ cell }) => cell)).toEqual(solve(maze).path.toReversed());
});
