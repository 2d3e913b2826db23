import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../index.ts';
import { essence } from './testing.ts';

const csv = (rows, separator = ',') => rows.map((row) => row.join(separator)).join('\n');
const numbered = (rows, name = (at) => at) => rows.map((row, at) => [name(at), ...row]);
const heads = ([row], name = (at) => at) => row.map((_, at) => name(at));
const empty = ([row]) => row.map(() => '');
const quoted = (field) => (typeof field === 'number' ? field : `"${field}"`);
const printed = (rows) => rows.map((row) => row.map((field) => `${field}`.padStart(6)).join(''));
const inR = (rows) => numbered(rows, (at) => `${at + 1}`).map((row) => row.map(quoted));

/** How programs save a table. */
const SAVED = {
  pandas: (rows) => csv([['', ...heads(rows)], ...numbered(rows)]),
  'pandas with tabs': (rows) => csv([['', ...heads(rows)], ...numbered(rows)], '\t'),
  'pandas without an index': (rows) => csv([heads(rows), ...rows]),
  'pandas without a heading': (rows) => csv(numbered(rows)),
  'pandas with fractions': (rows) =>
    csv([['', ...heads(rows)], ...numbered(rows, (at) => `${at}.0`)]),
  'pandas twice': (rows) => csv([['', 'Unnamed: 0', ...heads(rows)], ...numbered(numbered(rows))]),
  'pandas, printed': (rows) => printed([['', ...heads(rows)], ...numbered(rows)]).join('\n'),
  "R's write.csv": (rows) => csv([['""', ...heads(rows, (at) => `"V${at + 1}"`)], ...inR(rows)]),
  "R's write.table": (rows) => csv([heads(rows, (at) => `"V${at + 1}"`), ...inR(rows)], ' '),
  'R, printed': (rows) =>
    printed([
      ['', ...heads(rows, (at) => `[,${at + 1}]`)],
      ...numbered(rows, (at) => `[${at + 1},]`),
    ]).join('\n'),
  'a spreadsheet with margins': (rows) =>
    csv([empty(rows), ...rows, empty(rows)].map((row) => ['', ...row, '', ''])),
  'a spreadsheet with a title': (rows) =>
    csv([['My maze', ...empty(rows)], ['', ...heads(rows)], ...numbered(rows)], ';'),
  'a title with a comma': (rows) => `Maze 1, by Ann\n${csv(rows)}`,
  'pandas with named rows': (rows) =>
    csv([['', ...heads(rows)], ...numbered(rows, (at) => `Row ${at + 1}`)]),
  'pandas, printed between captions': (rows) =>
    `Level 3, the big one\n\n${SAVED['pandas, printed'](rows)}\n\n[${rows.length} rows x ${rows[0].length} columns]`,
  'a comment between rows': (rows) => `${csv(rows.slice(0, 2))}\n# note\n${csv(rows.slice(2))}`,
  'a size on top': (rows) => `${rows.length} ${rows[0].length}\n${csv(rows)}`,
};

/** Tables with a start and a goal. `wall` runs round the rest, so that no sign is in doubt. */
function tables(wall, tile) {
  const row = (width) => fc.array(tile, { minLength: width, maxLength: width });
  return fc
    .integer({ min: 2, max: 7 })
    .chain((width) => fc.array(row(width), { minLength: 2, maxLength: 9 }))
    .map((rows) => [
      [wall, 'S', ...rows[0].map(() => wall)],
      ...rows.map((inner) => [wall, tile === COST ? 1 : 0, ...inner.slice(1), wall]),
      [wall, 'E', ...rows[0].map(() => wall)],
    ]);
}
const COST = fc.constantFrom(0, 1, 8, 15);

describe.each([
  ['tiles', tables(1, fc.constantFrom(0, 1)), {}],
  ['costs', tables(0, COST), { costs: true }],
])('a table of %s', (_, arbitrary, options) => {
  const read = (text) => {
    const maze = parseMaze(text, options);
    return [essence(maze), maze.costs];
  };
  test.each(Object.keys(SAVED))('opens alike from %s', (name) => {
    const alike = (rows) => {
      expect(read(SAVED[name](rows))).toEqual(read(csv(rows)));
    };
    fc.assert(fc.property(arbitrary, alike), { seed: 1, numRuns: 20 });
  });
});

test.each([
  'S,0,1 1,0,1 1,0,E',
  '2,0,0 1,0,1 1,0,3',
  '1,0,1 1,0,1 1,0,1',
  '0,0,1,1 1,0,0,1 1,1,0,1 1,1,0,0',
  'S,0,0,0 1,0,1,0 1,0,0,E',
  'S,. #,. #,E',
])('the narrow table %s opens alike under the labels of pandas', (table) => {
  const rows = table.split(' ');
  const heading = [...rows[0].split(',').keys()].join();
  const [plain, ...labelled] = [
    rows,
    [heading, ...rows],
    ['My maze,,', ',,', heading, ...rows].map((row) => `${row},`),
    ['sep=,', `,${heading}`, ...rows.map((row, at) => `${at},${row}`)],
  ].map((lines) => essence(parseMaze(lines.join('\n'))));
  expect(labelled).toEqual([plain, plain, plain]);
});

test.each([
  [
    'rows like those of a micromouse list',
    '0,0,0,1,1,0\n0,1,1,1,0,0\nS,1,0,1,1,1\n1,0,0,0,0,E',
    6,
    4,
  ],
  [
    'labelled rows like those',
    ',0,1,2,3,4\n0,0,0,0,1,0\n1,0,0,1,0,0\n2,0,1,0,0,1\n3,0,1,0,0,0\n4,0,0,1,0,0',
    5,
    5,
  ],
  ['an empty last row', 'S,1,E\n0,1,0\n,,', 3, 2],
  ['an empty last column', 'E,1,1,\nS,1,0,', 3, 2],
  ['a first row like a size', '0,0,0,0\nS,0,0,0\nE,1,0,1', 4, 3],
  ['two rows under a title with a comma', 'Maze 1, by Ann\n0,1,0\n1,0,0', 3, 2],
  ['negative walls and letters between spaces', '-1 S -1 -1\n-1 0 0 -1\n-1 -1 E -1', 4, 3],
  ['column numbers above fractions', '0,1,2,3\n0.0,0.0,0.0,0.0\n1.0,1.0,0.0,0.0', 4, 2],
  ['row numbers in quotes', '"1",0,0,1\n"2",1,0,0\n"3",1,1,0', 3, 3],
])('a table with %s keeps its size', (_, text, columns, rows) => {
  expect(parseMaze(text).grid.plan).toMatchObject({ columns, rows });
});

test('a row of Markdown may lack its last bar', () => {
  const { plan } = parseMaze('| S | . | # |\n|---|---|---|\n| # | . | # |\n| # | . | E').grid;
  expect(plan).toMatchObject({ columns: 3, rows: 3 });
});

test.each([
  '0123\n5119\n2734\n6812',
  '  0123\n0 5119\n1 2734\n2 6812',
  '  0123\n0 5#.9\n1 S#.E\n2 6..2',
  '0123\n1234\n8765',
  'A,B,C\n5,1,1,9\n2,7,3,4\n6,8,1,2',
])('the costs in %j are 4 by 3', (text) => {
  expect(parseMaze(text, { costs: true }).grid.plan).toMatchObject({ columns: 4, rows: 3 });
});

test.each([
  ['[[5,1],[2,7]]\n\n[[6,8],[1,4]]', { costs: true }],
  ['Maze 1\nS,.,.,.\n.,#,.,.\n.,.,.,E\nMaze 2\nS,.,.,.\n.,#,#,.\n.,.,.,E', {}],
])('two small mazes are refused: %j', (text, options) => {
  expect(() => parseMaze(text, options)).toThrow('second maze');
});

test('numbers that could as well hold the start are refused, with a way to say that they do', () => {
  expect(() => parseMaze('0,1,2\n0,0,0\n1,1,0')).toThrow(/first row.*column numbers/);
  expect(() => parseMaze('0,0,1\n1,0,1\n2,0,0')).toThrow(/first column.*row numbers/);
  expect(parseMaze('0,1.0,2\n0,0,0\n1,1,0').start).toBe(2);
});

test('numbers that hold the only start and goal are tiles, and a note says so', () => {
  const { start, goals, notes } = parseMaze('0,1,2,3\n0,0,0,0\n1,1,0,0');
  expect([start, goals]).toEqual([2, [3]]);
  expect(notes[0]).toMatch(/first row counts up/);
});
