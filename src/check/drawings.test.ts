import { expect, test } from 'vitest';
import { Random } from '../core/random.ts';
import { checkPath, generate, parseMaze, solve, toText } from '../index.ts';
import { judgeMaze } from './perfection.ts';
import { CHATTER, drawOn, movesOf, placeIn, sampleMaze } from './testing.ts';

const SAMPLES = Array.from({ length: Number(process.env.CHECK_SEEDS ?? 5) }, (_, seed) =>
  sampleMaze(seed, { loops: seed % 2 ? 20 : 0 }),
);
const inner = (path) => path.slice(1, -1);
const rowsOf = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((row) => Array.from(row));

const DRAWINGS = {
  ...Object.fromEntries(
    Array.from('*.o+x@•', (sign) => [sign, (text, path) => drawOn(text, inner(path), sign)]),
  ),
  'over the ends': (text, path) => drawOn(text, path, '*'),
  arrows: (text, path) => drawOn(text, path.slice(0, -1), (at) => '^>v<'[movesOf(path)[at]] ?? '>'),
  digits: (text, path) => drawOn(text, inner(path), (at) => String((at + 1) % 10)),
  colour: (text, path) => drawOn(text, inner(path), '\x1b[31m*\x1b[0m'),
  'colour alone': (text, path) => drawOn(text, inner(path), '\x1b[42m \x1b[0m'),
  'dotted floor': (text, path) => drawOn(text, inner(path), '*').replaceAll(' ', '.'),
  'dead ends in x': (text, path) => drawOn(text, inner(path), '.').replaceAll(' ', 'x'),
  spaced: (text, path) => drawOn(text, path, '*').replace(/./g, '$& '),
  blocks: (text, path) => drawOn(text, path, '*').replace(/./g, '$&$&').replaceAll('#', '█'),
  indented: (text, path) => drawOn(text, path, '*').replace(/^/gm, '    '),
  numbers: (text, path) =>
    drawOn(text, path, '2').replaceAll('#', '1').replaceAll(' ', '0').replace(/./g, '$& '),
  lists: (text, path) =>
    rowsOf(drawOn(text, path, '*'))
      .map((row) => `['${row.join("', '")}']`)
      .join('\n'),
  'after the bare maze': (text, path) =>
    `Maze:\n${text}\nSolved:\n${drawOn(text, inner(path), '*')}`,
};

test.each(Object.entries(DRAWINGS))(
  'a path drawn in %s passes, and fails with a gap',
  (name, draw) => {
    for (const [at, { tiles, cells, text, paths }] of SAMPLES.entries()) {
      const chatter = CHATTER[at % CHATTER.length];
      const answer = chatter(draw(text, paths.tiles));
      const moves = paths.tiles.length - 1;
      for (const maze of [tiles, cells]) {
        expect(checkPath(maze, answer), answer).toMatchObject({
          valid: true,
          moves,
          fewest: moves,
        });
      }
      if (name === 'dead ends in x') continue;
      const broken = chatter(draw(text, paths.tiles.toSpliced(7, 1)));
      expect(checkPath(tiles, broken).problem, broken).toContain(
        `stops at tile row ${paths.tiles[6][1] + 1}, column ${paths.tiles[6][0] + 1}`,
      );
    }
  },
);

test.each(['ascii', 'tiles', 'block', 'box', 'double'])('what Clew draws in %s passes', (style) => {
  for (const { cells } of SAMPLES) {
    const { path } = solve(cells, { solver: 'bfs' });
    const answer = toText(cells, { style, path, reached: cells.passages.keys() });
    expect(checkPath(cells, answer), answer).toMatchObject({ valid: true, cells: path });
    expect(checkPath(parseMaze(toText(cells, { style })), answer).valid).toBe(true);
  }
});

test('marks on the middles of cells are counted in cells', () => {
  for (const { tiles, text, paths } of SAMPLES) {
    const answer = drawOn(
      text,
      paths.tiles.filter((_, at) => at % 2 === 0),
      '*',
    );
    expect(checkPath(tiles, answer)).toMatchObject({
      valid: true,
      unit: 'cells',
      moves: paths.cells.length - 1,
    });
  }
});

test('a path between posts is read', () => {
  const posts = (a, b) =>
    `+---+---+---+\n  S   ${a}     |\n+---+   +---+\n|     ${b}   E  \n+---+---+---+`;
  const maze = parseMaze(posts(' ', ' '));
  expect(checkPath(maze, posts('*', '*'))).toMatchObject({ valid: true, moves: 3 });
  expect(checkPath(maze, posts('*', ' ')).problem).toContain('stops at row 1, column 2');
});

const BEND = '#######\n#S#  E#\n# # ###\n#     #\n#######';

test.each([
  [
    '#######\n#S***E#\n# # ###\n#     #\n#######',
    'step 1, from tile row 2, column 2 to tile row 2, column 3, runs into a wall',
  ],
  [
    '#######\n#S **E#\n#*#*###\n#***  #\n#######',
    "walls differ from the maze's at tile row 2, column 3",
  ],
  [
    '#######\n#S#**E#\n#*#*###\n#***# #\n#######',
    "walls differ from the maze's at tile row 4, column 5",
  ],
  ['#######\n#S#**E#\n#*#*###\n#*****#\n#######', 'the one at tile row 4, column 6 is off the way'],
  ['#####\n#S*E#\n#####', 'it has 3 rows, not 5'],
])('%j is wrong', (answer, problem) => {
  expect(checkPath(parseMaze(BEND), answer).problem).toContain(problem);
});

test('a path that touches itself counts every mark', () => {
  const random = new Random('rooms', 'test');
  for (let round = 0; round < 20; round++) {
    const walls = Array.from({ length: 9 }, () =>
      Array.from({ length: 12 }, () => Number(random.below(8) === 0)),
    );
    walls[0][0] = walls[8][11] = 0;
    const text = drawOn(
      walls.map((row) => row.map((wall) => '.#'[wall]).join('')).join('\n'),
      [
        [0, 0],
        [11, 8],
      ],
      (at) => 'SE'[at],
    );
    const maze = parseMaze(text);
    const { path } = solve(maze, { solver: 'dfs' });
    if (!path) continue;
    const answer = drawOn(
      text,
      inner(path).map((cell) => placeIn(maze, cell)),
      '*',
    );
    expect(checkPath(maze, answer), answer).toMatchObject({ valid: true, moves: path.length - 1 });
  }
});

test('a cell is on a loop where one of its passages can close without cutting the maze', () => {
  for (const shape of ['square', 'hex', 'circle']) {
    expect(judgeMaze(generate({ seed: 'fox', size: 6, shape })).perfect).toBe(true);
    const maze = generate({ seed: 'fox', size: 6, shape, loops: 25 });
    const { grid } = maze;
    const canClose = (cell, slot) => {
      const passages = maze.passages.slice();
      grid.close(passages, cell, slot);
      return (
        solve({ ...maze, passages }, { from: cell, to: grid.neighbour(cell, slot) }).path !== null
      );
    };
    const onLoop = (cell) =>
      [0, 1, 2, 3, 4, 5].some((slot) => maze.passages[cell] & (1 << slot) && canClose(cell, slot));
    expect(judgeMaze(maze)).toMatchObject({
      perfect: false,
      loopCells: [...maze.passages.keys()].filter(onLoop),
    });
  }
});

test('a block of floor is a loop, and the smaller part is the one cut off', () => {
  const maze = parseMaze('#######\n# #   #\n###  ##\n#######');
  expect(judgeMaze(maze)).toMatchObject({ loops: 1, loopCells: [10, 11, 17, 18], cutOff: [8] });
});

test('a table of costs may come back with a path in it', () => {
  const table = 'S,8,12,.\n.,.,8,E\n';
  const maze = parseMaze(table, { costs: true });
  for (const row of ['S,*:8,*:12,*', 'S, *, *, *']) {
    const verdict = checkPath(maze, `${table}Path:\r\n${row}\r\n.,.,8,E`);
    expect(verdict).toMatchObject({ valid: true, cost: 22, cheapest: 11 });
  }
  expect(checkPath(maze, 'S,*,12,*\n.,.,8,E').valid).toBe(false);
  expect(() => checkPath(maze, table)).toThrow('no path is drawn');
});

test.each(['S....\n.....\n....E', 'S,.,.,.,.\n.,8,8,.,.\n.,.,.,.,E'])(
  'a path may be drawn on the field %j, which has no walls',
  (text) => {
    const maze = parseMaze(text, { costs: text.includes(',') });
    const drawn = 'S****\n....*\n....E';
    for (const answer of [
      drawn,
      drawn.replace(/[SE]/g, '*'),
      drawn.replace(/./g, '$& '),
      drawn.replaceAll('.', ' '),
      drawn.replaceAll('*', 'o'),
      `${text}\nPath:\n${drawn}\nDone.`,
      'S\nS\nE\nE\nE\nE',
    ].flatMap((each) => CHATTER.map((chatter) => chatter(each)))) {
      expect(checkPath(maze, answer), answer).toMatchObject({ valid: true, moves: 6 });
    }
    expect(checkPath(maze, 'S***.\n.....\n....E').problem).toContain('stops at');
    expect(() => checkPath(maze, 'S....\n.....\n....E')).toThrow('no path is drawn');
  },
);
