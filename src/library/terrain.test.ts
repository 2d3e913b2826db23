import { describe, expect, it } from 'vitest';
import { run } from '../cli/testing.ts';
import { leastCosts } from '../core/distances.ts';
import { readRecipe } from '../core/recipe.ts';
import { bandsOf } from '../draw/terrain-bands.ts';
import { themes } from '../draw/themes.ts';
import { encodeMaze } from '../formats/maze/codec.ts';
import { packMaze, unpackMaze } from '../formats/maze/packed.ts';
import { readStoredMaze } from '../formats/maze/stored.ts';
import * as clew from '../index.ts';
import { planWorksheet } from '../print/plan.ts';
import { previewPage } from '../print/preview.ts';
import { english } from './english.ts';

const { fromGrid, generate, parseMaze, solve, toGrid, toWalls } = clew;
const ROWS = [
  [1, 9, 1],
  [2, 0, 65_535],
  [1, 1, 300],
];
const maze = fromGrid(ROWS, { cost: (value) => value });

describe('arrays', () => {
  it('go in and come out, with places for the ends and the path', () => {
    const { path, cost } = solve(maze, { solver: 'astar', from: [2, 2], to: [2, 0] });
    expect(cost).toBe(15);
    expect(clew.placeOf(maze, path[1])).toEqual([1, 2]);
    expect(toGrid(maze, { costs: true })).toEqual(ROWS);
    expect(toGrid(fromGrid(toGrid(maze)))).toEqual(ROWS.map((row) => row.map((each) => +!each)));
    expect(
      fromGrid(['.#', '..'], { cost: (sign) => (sign === '#' ? Infinity : 1) }).costs,
    ).toBeUndefined();
  });

  it('give walls between cells a tile each', () => {
    const walled = generate({ seed: 'fox', size: '6x4' });
    const lines = clew.toText(walled, { style: 'tiles' }).trimEnd().split('\n');
    expect(toGrid(walled)).toEqual(
      lines.map((line) => Array.from(line, (sign) => +(sign === '#'))),
    );
  });

  it.each(Object.keys(clew.shapes))(
    'give each wall of %s cells once, and none across a path',
    (shape) => {
      const made = generate({ seed: 'fox', size: 5, shape });
      const walls = toWalls(made);
      const side = ([ax, ay, bx, by], x, y) =>
        Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
      const parts = (one, [ax, ay, bx, by]) => side(one, ax, ay) * side(one, bx, by) <= 0;
      const open = clew.toGraph(made).passages.map(String);
      const { layout } = made.grid;
      for (let cell = 0; cell < made.grid.size; cell++) {
        for (let slot = 0; slot < layout.sides(cell); slot++) {
          const pair = [cell, layout.neighbour(cell, slot)].sort((one, other) => one - other);
          const [[x, y], door] = [clew.centreOf(made, cell), layout.door(cell, slot)];
          const step = [x, y, x + 1.1 * (door.x - x), y + 1.1 * (door.y - y)];
          const met = walls.some(
            (wall) =>
              parts(wall, step) &&
              parts(step, wall) &&
              side(step, wall[0], wall[1]) + 2 * side(step, wall[2], wall[3]) !== 0,
          );
          expect(met).toBe(!open.includes(String(pair)));
        }
      }
      const middles = walls.map(([ax, ay, bx, by]) =>
        [ax + bx, ay + by].map((sum) => sum.toFixed(2)).join(),
      );
      expect(new Set(middles).size).toBe(walls.length);
    },
  );

  it.each([
    [() => fromGrid(ROWS), 'pass { cost }'],
    [() => fromGrid([[0, 0], [0]]), 'row 1 must have 2 values'],
    [
      () => fromGrid(ROWS, { cost: (value) => value / 2 }),
      'the cost at 0,0 must be a whole number',
    ],
    [() => fromGrid([0, 1]), 'array of rows'],
    [() => fromGrid({ length: 1e9, 0: [0, 0] }), '4096'],
    [() => solve(maze, { from: [1, 1] }), 'from 1,1 is inside a wall'],
    [() => solve(maze, { to: [3, 0] }), 'to 3,0 is outside the maze'],
    [() => solve(maze, { to: [1] }), '[column, row]'],
    [() => solve(maze, { to: { x: 1, y: 0 } }), '[column, row] in whole numbers, not "{x,y}"'],
    [() => parseMaze(JSON.parse(clew.toJson(maze))), 'pass JSON as text'],
    [() => solve(maze, { weight: -1 }), 'weight must be a number from 0 to 100'],
    [() => solve(maze, { diagonal: 'no' }), 'true or false'],
    [() => solve({ ...maze, costs: [1, 2] }), 'Uint16Array of 9 cells'],
    [() => toGrid(generate({ shape: 'hex' })), 'toWalls'],
    [() => clew.toSvg(maze, { path: [3, 1] }), 'no passage'],
  ])('refuse bad input %#', (call, message) => expect(call).toThrow(message));
});

it('costs survive a file, a link and the database', () => {
  const copies = [
    parseMaze(clew.toJson(maze)),
    unpackMaze(packMaze(maze)),
    readStoredMaze(structuredClone(encodeMaze(maze))),
  ];
  for (const copy of copies) expect(copy.costs).toEqual(maze.costs);
  expect(JSON.parse(clew.toJson(maze)).version).toBe(2);
  expect(parseMaze(clew.toJson(generate({ terrain: 20 }))).recipe.terrain).toBe(20);
  expect(() => unpackMaze(packMaze({ ...maze, costs: maze.costs.with(0, 0) }))).toThrow(
    'from 1 to',
  );
  expect(clew.toGraph(maze).costs).toEqual([1, 9, 1, 2, 1, 65_535, 1, 1, 300]);
});

it.each(Object.keys(clew.shapes))(
  'statistics and the distance map go by cost on %s cells',
  (shape) => {
    const made = generate({ seed: 'fox', size: 12, shape, terrain: 50, openings: 50 });
    const { cost } = solve(made, { solver: 'dijkstra' });
    expect(clew.statistics(made).solutionCost).toBe(cost);
    expect(leastCosts(made, 'from', [made.start])[made.goals[0]]).toBe(cost);
    expect(leastCosts(made, 'to', made.goals)[made.start]).toBe(cost);
  },
);

it('takes rows of the digits 0 and 1 as text', () => {
  expect(toGrid(fromGrid(['010', '000'])).join(' ')).toBe('0,1,0 0,0,0');
});

describe('a table of costs', () => {
  it.each([
    '1,9,1\r\n2,0,65535\r\n1,1,300\r\n',
    '\ufeffa;b;c\n"1";9;1\n2;;65535\n1;1;300',
    'My map\n  1   9     1\n  2  -1 65535\n  1   1   300\n\nThe end',
    '1.0e+00 9.0e+00 1.0e+00\n2.0e+00 inf 6.5535e+04\n1.0e+00 1.0e+00 3.0e+02',
    '[[1,9,1],[2,null,65535],[1,1,300]]',
    'grid = np.array([\n  [1, 9, 1],  # top row\n  [2, 0, 65535],\n  [1, 1, 300],\n])',
    'int map[3][3] = {{1,9,1},\n{2,0,65535},\n{1,1,300}};',
    '| S | 9 | 1 |\n|---|---|---|\n| 2 | # | 65535 |\n| 1 | 1 | 300 |',
    ',0,1,2\n0,1,9,1\n1,2,0,65535\n2,1,1,300',
    ',A,B,C\n0,1,9,1\n1,2,0,65535\n2,1,1,300',
    '"","V1","V2","V3"\n"1",1,9,1\n"2",2,0,65535\n"3",1,1,300',
    ',A,B,C,\n0,1,9,1,\n1,2,0,65535,\n2,1,1,300,',
    'id,west,middle,east\n1,1,9,1\n2,2,0,65535\n3,1,1,300',
    '   0  1  2\n0  1  9  1\n1  2  0  65535\n2  1  1  300',
    'A,B,C\n1,9,1\n2,0,65535\n1,1,300',
    'Report,,\n1,9,1\n2,0,65535\n1,1,300',
    '1,9,1,\n2,0,65535,\n1,1,300,',
    '{"name": "fen", "tiles": [[1,9,1],[2,0,65535],[1,1,300]]}',
  ])('opens as %j', (text) => {
    expect(toGrid(parseMaze(text, { costs: true }), { costs: true })).toEqual(ROWS);
  });

  it('may be rows of digits, with marked ends', () => {
    const read = parseMaze('19E\nS#5', { costs: true });
    expect([read.start, read.goals, solve(read).cost]).toEqual([3, [2], 11]);
  });

  it.each([
    ['1,2\n3,4.5', 'line 2'],
    ['1,2.5\n3,4', 'line 1'],
    ['1,2\n3,70000', 'up to 65,535'],
    ['1,2\n3,4,5', 'this row has 3 costs'],
    ['1,2\n3,4\n5,tree', 'line 3'],
    ['#DIV/0!,2\n3,4\n5,6', 'line 1'],
    ['12z45\n12345\n12345', 'line 1'],
    ['hello', 'holds none'],
    ['0,1,2\n1,0,1\n1,1,2', 'may be column numbers'],
    ['0,1,9\n1,1,0\n2,1,2', 'may be row numbers'],
  ])('is refused as %j', (text, message) => {
    expect(() => parseMaze(text, { costs: true })).toThrow(message);
  });

  it.each([
    ['0,1,2,3,4\n1,1,1,1,1\n1,5,5,5,1', 2],
    ['0,1,2\n1,9,1\n1,1,1', 2],
    ['0,1,2,\n1,9,1,\n1,1,1,', 2],
    ['0,1,2,3\nS,0,1,3\n1,8,1,E', 2],
    ['0,1,2\n1.0,0.0,1.0\n1.0,1.0,2.0', 2],
    ['1,2,3\n4,5,6\n7,8,9', 3],
    ['0,1,2\n3,4,5', 2],
    ['0,1.0,2\n1,9,1', 2],
    ['[[0,1,2],\n[1,9,1]]', 2],
  ])('whose first row counts up, as in %j, has %i rows', (text, rows) => {
    expect(parseMaze(text, { costs: true }).grid.plan.rows).toBe(rows);
  });

  it.each([
    'S,9,E\n1,0,1\n1,2,1',
    'S 9 E\n1 0 1\n1 2 1',
    'S,12,15\n1,0,1\n1,0,E\n1,0,1',
    '1,0,1\n1,2,1\nS,9,E',
    'S:8,12,E:3\n1,0,1\n1,2,1',
    '5,9,7\n1,0,1\n1,0,1',
  ])('loses no row as a title where costs are not asked for: %j', (text) => {
    expect(() => parseMaze(text)).toThrow('option for costs');
  });

  it("makes terrain of a Moving AI map's swamp only when asked", () => {
    const map = 'type octile\nheight 1\nwidth 3\nmap\n.S.';
    expect([false, true].map((costs) => solve(parseMaze(map, { costs })).cost)).toEqual([2, 9]);
  });
});

describe('the command', () => {
  const input = '1,9,1\n1,9,1\n1,2,1';
  const json = async (flags) =>
    JSON.parse((await run(`solve - --costs --json ${flags}`.trim(), { input })).out);

  it('finds the cheapest path, and states its cost', async () => {
    expect(await json('--to 2,0')).toMatchObject({ moves: 6, cost: 7 });
    expect(await json('--to 2,0 --solver bfs')).toMatchObject({ moves: 2, cost: 10 });
    expect((await json('--diagonal')).cost).toBeCloseTo(2 + 2 * Math.SQRT2);
  });

  it('names the flag for costs, and warns of too high an estimate', async () => {
    expect((await run('solve -', { input })).err).toContain('add --costs');
    expect((await run('solve - --costs --weight 2.5', { input })).err).toContain('may miss');
  });
});

describe('a picture', () => {
  it('shows terrain and a diagonal path', () => {
    const room = generate({ seed: 'fox', openings: 100, terrain: 30 });
    const { path } = solve(room, { solver: 'astar', diagonal: true });
    const svg = clew.toSvg(room, { path });
    for (const kind of ['forest', 'swamp']) expect(svg).toContain(themes.light.terrains[kind]);
    expect(svg).not.toContain('NaN');
  });

  it('tells any costs apart by at most four signs', () => {
    const bands = bandsOf(Uint16Array.of(1, 2, 3, 4, 5, 6, 7, 800, 9000));
    expect(bands.map(({ least, most, sign }) => [least, most, sign.length])).toEqual([
      [2, 3, 1],
      [4, 5, 2],
      [6, 7, 3],
      [800, 9000, 4],
    ]);
  });

  it('on a worksheet has a legend, and its answer the least cost', () => {
    const recipe = { seed: 'fox', terrain: 40, loops: 100 };
    const worksheet = planWorksheet(english, { recipe: readRecipe(recipe) }, { count: 1 });
    expect(previewPage(worksheet, 0)).toContain('Swamp 8');
    expect(previewPage(worksheet, 1)).toContain(
      `cost ${solve(generate(recipe), { solver: 'astar' }).cost}`,
    );
  });
});

it("each solver's summary says whether it minds costs", () => {
  for (const { summary, mindsCosts } of Object.values(clew.solvers)) {
    expect(summary).toContain(mindsCosts ? 'Minds costs' : 'Ignores costs');
  }
});

it('without a solver named, costs and diagonals are heeded', () => {
  const maze = fromGrid(
    [
      [1, 9, 1],
      [1, 1, 1],
    ],
    { cost: (value) => value },
  );
  expect(solve(maze, { from: [0, 0], to: [2, 0] }).cost).toBe(4);
  expect(solve(maze, { from: [0, 0], to: [2, 0], diagonal: true }).cost).toBeCloseTo(
    2 * Math.SQRT2,
  );
});
