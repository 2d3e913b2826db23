import { describe, expect, test } from 'vitest';
import { flood } from '../core/distances.ts';
import { Random } from '../core/random.ts';
import { movesAlong } from '../core/rules/paths.ts';
import { checkPath, generate, InputError, parseMaze, solve } from '../index.ts';
import {
  CHATTER,
  drawOn,
  MOVE_STYLES,
  movesOf,
  PAIR_STYLES,
  placeIn,
  sampleMaze,
} from './testing.ts';

const SAMPLES = Array.from({ length: Number(process.env.CHECK_SEEDS ?? 12) }, (_, seed) =>
  sampleMaze(seed),
);
const UNITS = ['tiles', 'cells'];

/** Each sample, given in either unit and answered in either. */
function* trials(name) {
  const random = new Random(name, 'test');
  for (const sample of SAMPLES) {
    const unit = random.pick(UNITS);
    const [maze, chatter] = [sample[random.pick(UNITS)], random.pick(CHATTER)];
    yield { random, unit, maze, chatter, path: sample.paths[unit], counted: sample[unit] };
  }
}

describe.each(Object.entries(PAIR_STYLES))('coordinates as %s', (name, write) => {
  const convention = (random) => {
    const [base, swapped] = [random.below(2), random.below(2)];
    return ([x, y]) => (swapped ? [y + base, x + base] : [x + base, y + base]);
  };

  test('pass, however they are counted', () => {
    for (const { random, unit, maze, chatter, path } of trials(name)) {
      const pairs = path.slice(random.below(2)).map(convention(random));
      const answer = chatter(write(random.below(2) ? pairs : pairs.reverse()));
      const moves = path.length - 1;
      expect(checkPath(maze, answer), answer).toMatchObject({
        valid: true,
        moves,
        fewest: moves,
        unit,
      });
    }
  });

  test('fail at a place left out, named as the answer has it', () => {
    for (const { random, maze, chatter, path } of trials(name)) {
      const at = 2 + random.below(path.length - 4);
      const pairs = path.map(convention(random)).toSpliced(at, 1);
      const answer = chatter(write(pairs));
      expect(checkPath(maze, answer).problem, answer).toContain(
        `from (${pairs[at - 1].join(', ')}) to (${pairs[at].join(', ')})`,
      );
    }
  });
});

describe.each(Object.entries(MOVE_STYLES))('moves as %s', (name, write) => {
  test('pass', () => {
    for (const { unit, maze, chatter, path } of trials(name)) {
      const answer = chatter(write(movesOf(path)));
      expect(checkPath(maze, answer), answer).toMatchObject({
        valid: true,
        moves: path.length - 1,
        unit,
      });
    }
  });

  test('fail at the move that is turned into a wall', () => {
    for (const { random, maze, chatter, path, counted } of trials(name)) {
      const at = 3 + random.below(path.length - 4);
      const open = counted.passages[path[at][1] * counted.grid.plan.columns + path[at][0]];
      const blocked = [0, 1, 2, 3].find((slot) => !(open & (1 << slot)));
      if (blocked === undefined) continue;
      const answer = chatter(write(movesOf(path).with(at, blocked)));
      expect(checkPath(maze, answer), answer).toMatchObject({
        valid: false,
        badStep: { index: at + 1 },
      });
    }
  });
});

const ROOM = parseMaze('#####\n#S  #\n# # #\n#  E#\n#####');
const SHUT = parseMaze('#####\n#S#E#\n#####');

test.each([
  [
    'row 1 col 1\nrow 1 col 2\nrow 1 col 3\nrow 2 col 3\nrow 3 col 3',
    4,
    'row, column, from 0, in tiles',
  ],
  ['(1,1) (3,1) (3,3)', 2, 'x, y, from 0, in tiles'],
  ['6 7 8 13 18', 4, 'cell ids'],
  ['6 -> 7 -> 8 -> 13 -> 18', 4, 'cell ids'],
  ['6→7→8→13→18', 4, 'cell ids'],
  ['2024-01-31\n1.0e+00 1.0e+00\n2 1\n3 1\n3 2\n3 3', 4, 'x, y'],
  ['#####\r#S**#\r# #*#\r#  E#\r#####', 4, 'a drawing'],
  ['DDSS', 4, 'WASD'],
  ['DDRR', 4, 'UDLR'],
  ['The path is RRDD (4 moves)', 4, 'UDLR'],
  ['4\nRRDD', 4, 'UDLR'],
  ['Moves: 2R 2D', 4, 'UDLR'],
  ['RLRRDD', 6, 'UDLR'],
  ['向右走2步，再向下走2步', 4, 'words'],
  ['Visited: (1,1) (2,1) (1,2) (3,1)\nPath: (1,1) (2,1) (3,1) (3,2) (3,3)', 4, 'x, y'],
  [
    'visiting (1,1)\nvisiting (1,2)\nvisiting (2,1)\nPath: (1,1) (2,1) (3,1) (3,2) (3,3)',
    4,
    'x, y',
  ],
  ['pop (1,1) size 0\npop (1,2) size 1\npop (2,1)\n(1,1)\n(2,1)\n(3,1)\n(3,2)\n(3,3)', 4, 'x, y'],
  ['dead end, no path here\nRRDD\nNo shorter path exists', 4, 'UDLR'],
  ['[(1, 1, 0), (2, 1, 1), (3, 1, 2), (3, 2, 3), (3, 3, 4)]', 4, 'x, y'],
  ['(0,1,1) (1,2,1) (2,3,1) (3,3,2) (4,3,3)', 4, 'x, y'],
  ['Solution:\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 0 0 1 0\n0 0 0 0 0', 4, 'a drawing'],
  ['Reached the goal at (3,3)\n(1,1) (2,1) (3,1) (3,2) (3,3)', 4, 'x, y'],
  ['Start (1,1)\n(2,1)\n(3,1)\n(3,2)\nEnd (3,3)', 4, 'x, y'],
  ['Move right to (2,1)\nMove right to (3,1)\nMove down to (3,2)\nMove down to (3,3)', 4, 'x, y'],
])('%j is valid', (answer, moves, note) => {
  const verdict = checkPath(ROOM, answer);
  expect(verdict).toMatchObject({ valid: true, moves });
  expect(verdict.notes[0]).toContain(note);
});

test.each([
  ['RRD', 'stops at tile row 3, column 4'],
  ['RRDDL', 'step 5 goes on from the goal'],
  ['RDDR', 'step 2, from tile row 2, column 3 to tile row 3, column 3, runs into a wall'],
  ['(1,1) (2,1) (3,2) (3,3)', 'is diagonal'],
  ['(3,1) (3,2) (3,3)', 'begins at (3, 1)'],
  ['(1,1) (2,1) (3,1) (9,1) (3,2) (3,3)', 'leaves the maze'],
  ['No path found.', 'there is one'],
  ['(1,1) (2,1) (3,1) (3,2) (3,3)\nNo path found', 'there is one'],
  ['at (1,1)\nat (2,1)\nat (3,1)\nat (3,2)\nat (3,3)\nPath: []', 'there is one'],
  ['at (1,1)\nat (2,1)\nat (3,1)\nPath: (1,1) (2,1) (3,2) (3,3)', 'step 2, from (2, 1)'],
  ['Expected: RRDD\nMy path: RDD', 'step 2, from tile row 2, column 3'],
])('%j is wrong', (answer, problem) => {
  expect(checkPath(ROOM, answer)).toMatchObject({
    valid: false,
    problem: expect.stringContaining(problem),
  });
});

test.each([
  'no path',
  'No solution!',
  'NO_PATH',
  'No path from (1,1) to (3,1)',
  '-1',
  '[]',
  '无解',
  null,
])('%j is right where there is no path', (answer) => {
  expect(checkPath(SHUT, answer)).toMatchObject({ valid: true, kind: 'no-path', fewest: null });
});

test.each([
  ['', 'empty'],
  ['Segmentation fault', 'found no path'],
  ['R R Q D D', '"q" stands among the moves'],
  ['right\ndwon\ndown\nright', '"dwon" stands among the moves'],
  ['R99999999999', 'at most 5,000,000 steps'],
  ['#####\n#S  #\n# # #\n#  E#\n#####', 'no path is drawn'],
  [[1, [2, 3]], 'must be text'],
])('%j is refused', (answer, cause) => {
  expect(() => checkPath(ROOM, answer)).toThrow(cause);
});

test('the order of a search is kept whole, and is no path', () => {
  for (const { cells, tiles } of SAMPLES) {
    for (const maze of [cells, tiles]) {
      const order = [...flood(maze, [maze.start]).order];
      const answer = PAIR_STYLES.lines(order.map((cell) => placeIn(maze, cell).reverse()));
      expect(checkPath(maze, answer)).toMatchObject({ valid: false, kind: 'visits', cells: order });
    }
  }
});

test('arrays are taken as they are', () => {
  const maze = generate({ seed: 'fox', size: '9x5' });
  const { path } = solve(maze);
  const places = path.map((cell) => placeIn(maze, cell));
  expect(checkPath(maze, places)).toMatchObject({ valid: true, cells: path });
  expect(
    checkPath(
      maze,
      places.map(([x, y]) => [y, x]),
    ).valid,
  ).toBe(false);
});

test.each([{ shape: 'hex' }, { shape: 'circle' }, { shape: 'triangle' }, { weave: 80 }])(
  'ids work on %j',
  (recipe) => {
    const maze = generate({ seed: 'fox', size: 8, ...recipe });
    const { path } = solve(maze);
    expect(checkPath(maze, path.join(', '))).toMatchObject({ valid: true, cells: path });
    expect(checkPath(maze, path.toSpliced(3, 1)).badStep).toEqual({
      index: 3,
      from: path[2],
      to: path[4],
    });
    if (recipe.shape) expect(() => checkPath(maze, 'RRDD')).toThrow('give cell ids');
  },
);

test.each(['keys', 'ice', 'minotaur'])('the rules of %s decide', (rules) => {
  const maze = generate({ seed: 'fox', size: 7, rules });
  const { path } = solve(maze, { solver: 'bfs' });
  const words = movesAlong(maze, path).map((move) => ['up', 'right', 'down', 'left', 'wait'][move]);
  for (const answer of [
    path,
    words.join('\n'),
    PAIR_STYLES.json(path.map((cell) => placeIn(maze, cell))),
  ]) {
    expect(checkPath(maze, answer)).toMatchObject({
      valid: true,
      moves: path.length - 1,
      fewest: path.length - 1,
    });
  }
  const heedless = solve({ ...maze, puzzle: undefined }, { solver: 'bfs' }).path;
  expect(checkPath(maze, heedless).problem).toMatch(/against the rules|catches/);
});

test('on terrain, the cost is compared with the cheapest', () => {
  const maze = parseMaze('1 9 1\n1 1 1', { costs: true });
  expect(checkPath(maze, 'RRD')).toMatchObject({ valid: true, cost: 11, cheapest: 3 });
});

test('a damaged answer is refused or judged, and what passes is a true path', () => {
  const random = new Random('mutations', 'test');
  const rounds = 60 * SAMPLES.length;
  let read = 0;
  for (let round = 0; round < rounds; round++) {
    const { tiles, text, paths } = random.pick(SAMPLES);
    let answer = random.pick([
      random.pick(Object.values(PAIR_STYLES))(paths.tiles),
      random.pick(Object.values(MOVE_STYLES))(movesOf(paths.tiles)),
      drawOn(text, paths.tiles, '*'),
    ]);
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const at = random.below(answer.length);
      const added = random.pick([
        '',
        '',
        ...Array.from('\n\t -#*.,:([]09RxE+|\x1b\0→'),
        '\ud83d',
        '99999999999',
      ]);
      answer = answer.slice(0, at) + added + answer.slice(at + random.below(3));
    }
    let verdict;
    try {
      verdict = checkPath(tiles, answer);
    } catch (error) {
      expect(error, answer).toBeInstanceOf(InputError);
      continue;
    }
    read++;
    if (verdict.valid) expect(checkPath(tiles, verdict.cells).valid, answer).toBe(true);
    else expect(verdict.problem, answer).not.toMatch(/undefined|NaN/);
  }
  expect(read / rounds).toBeGreaterThan(0.7);
});

test.each([
  ['#include <stdio.h>\nint main(void) { puts("no path"); }', /is a program/],
  ['17 40 2 99 5', /found no path/],
])('%j gets no verdict', (answer, message) => {
  expect(() => checkPath(ROOM, answer)).toThrow(message);
});

test('an array of rows and columns is told of its order', () => {
  const bend = parseMaze('####\n#S #\n##E#\n####');
  const { valid, notes } = checkPath(bend, [
    [1, 1],
    [1, 2],
    [2, 2],
  ]);
  expect([valid, notes.at(-1)]).toEqual([false, expect.stringContaining('[row, column]')]);
});

test('a place is named as the answer wrote it, and otherwise in words', () => {
  const { problem, notes } = checkPath(ROOM, 'row 2 col 2\nrow 2 col 3\nrow 2 col 4\nrow 3 col 4');
  expect(problem).toContain('stops at (3, 4)');
  expect(notes[0]).toMatch(/row, column, from 1.*as in your answer.*top left is \(1, 1\)/);
  expect(checkPath(ROOM, 'RRD').problem).toContain('stops at tile row 3, column 4');
});
