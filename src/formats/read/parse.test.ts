import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { mazeOf } from '../../core/testing.ts';
import { toJson } from '../maze/file.ts';
import { parseMaze } from '../../library/reading.ts';
import { checkFileSize } from './parse.ts';
import { assertOpensOrRefuses, essence, movesOf } from './testing.ts';

const TILES = ['#######', '#S#   #', '# # # #', '#   #E#', '#######'];
const POSTS = ['+---+---+---+', '| S |       |', '+   +   +   +', '|       | E |', '+---+---+---+'];
const BOXES = ['┌───┬───────┐', '│ S │       │', '│   ╵   ╷   │', '│       │ E │', '└───────┴───┘'];
const BARS = [' ___________', '| S |       |', '|_______|_E_|'];
const DIGITS = TILES.map((row) => row.replaceAll('#', '1').replaceAll(' ', '0'));
const TABLE = DIGITS.map((row) => row.split('').join());
const PACMAN = ['%%%%%%%', '%P%o G%', '% % % %', '%   %.%', '%%%%%%%'];
const MAP = ['type octile', 'height 3', 'width 4', 'map', 'S@..', '.T.W', '.G.O'];

const read = (rows: string[]) => essence(parseMaze(rows.join('\n')));
const swap = (rows: string[], signs: Record<string, string>) =>
  rows.map((row) => row.replace(/./g, (sign) => signs[sign] ?? sign));
const lists = (open: string, close: string, item = (sign: string) => sign, between = ', ') =>
  DIGITS.map((row) => `  ${open}${row.split('').map(item).join(between)}${close},`);

test('floor tiles are the cells, numbered as the file has them', () => {
  const maze = parseMaze(TILES.join('\n'));
  expect(maze.grid.plan).toMatchObject({ shape: 'square', columns: 7, rows: 5, solid: true });
  expect([maze.start, maze.goals, movesOf(maze), maze.notes]).toEqual([8, [26], 10, []]);
});

test('posts and walls give ordinary cells', () => {
  const maze = parseMaze(POSTS.join('\n'));
  expect(maze.grid.plan).toEqual({ shape: 'square', columns: 3, rows: 2 });
  expect([maze.start, maze.goals, movesOf(maze)]).toEqual([0, [5], 5]);
});

test('a Moving AI map has no marks, and four kinds of obstacle', () => {
  const maze = parseMaze(MAP.join('\n'));
  expect(maze.grid.plan.mask?.join('')).toBe('101110101110');
  expect(maze.notes).toEqual(['No ends are marked, so Clew chose them: from 0,0 to 2,2.']);
});

test.each(
  Object.entries({
    'A and B': swap(TILES, { S: 'A', E: 'B' }),
    '@ and G': swap(TILES, { S: '@', E: 'G' }),
    dots: swap(TILES, { ' ': '.' }),
    blocks: swap(TILES, { '#': '█' }),
    shades: swap(TILES, { '#': '█', ' ': '▒' }),
    crosses: swap(TILES, { '#': 'X', ' ': 'O' }),
    stars: swap(TILES, { '#': '*' }),
    'underscores for floor': swap(TILES, { ' ': '_' }),
    'dashes for floor': swap(TILES, { ' ': '-' }),
    'a comment': TILES.map((row) => `  // ${row}`),
    'full-width signs': swap(TILES, { '#': '＃', ' ': '\u3000' }),
    'doubled signs': swap(TILES, { '#': '##', ' ': '  ', S: 'SS', E: ' E' }),
    'spaced signs': TILES.map((row) => row.split('').join(' ')),
    'escaped for Markdown': TILES.map((row) => `\\${row}\\`),
    'terminal colours': swap(TILES, { S: '\x1b[1;31mS\x1b[0m' }),
    Pacman: PACMAN,
    digits: DIGITS,
    '2 and 3': swap(TABLE, { S: '2', E: '3' }),
    ...Object.fromEntries(
      [',', ', ', ';', '\t', ' ', '   ', '|'].map((separator) => [
        `digits with ${JSON.stringify(separator)}`,
        swap(TABLE, { ',': separator }),
      ]),
    ),
    'quoted fields': TABLE.map((row) => row.replace(/\w/g, '"$&"')),
    'empty fields for floor': swap(TABLE, { 0: '', 1: '#' }),
    'a heading and an index': [',0,1,2,3,4,5,6', ...TABLE.map((row, at) => `${at},${row}`)],
    'numpy decimals': swap(TABLE, { S: '2', E: '3', ',': ' ' }).map((row) =>
      row.replace(/\d/g, '$&.000000e+00'),
    ),
    'a C array': ['int maze[5][7] = { // 1 = wall', ...lists('{', '}'), '};'],
    'a flat C array': [
      `int maze[] = {${TABLE[0]},`,
      ...TABLE.slice(1).map((row) => `${row},`),
      '};',
    ],
    'Python lists': [
      "# it's small",
      'maze = [',
      ...lists('[', ']'),
      ']',
      'moves = [(0, 1), (1, 0)]',
    ],
    'lists in a program': [
      'RED = (255, 0, 0)',
      'INK = (0, 0, 0)',
      'm = [',
      ...lists('[', ']'),
      ']',
      'go(1, 1)',
    ],
    'strings in a program': [
      'A = (1, 0, 0)',
      'B = (0, 0, 0)',
      `m = ${JSON.stringify(TILES)}`,
      'print("Done")',
    ],
    'Java arrays': ['int[][] maze = {', ...lists('new int[] {', '}'), '};'],
    'lists of characters': ['[', ...lists('[', ']', (sign) => `'${sign}'`), ']'],
    'printed by numpy': ['[', ...lists('[', ']', undefined, ' '), ']'],
    MATLAB: [`m = [${swap(TABLE, { ',': ' ' }).join('; ')}];`],
    'JSON on one line': [
      JSON.stringify({ name: 'tiny', maze: DIGITS.map((row) => row.split('')) }),
    ],
    'indented JSON': [
      JSON.stringify(
        TILES.map((row) => row.split('')),
        null,
        2,
      ),
    ],
    'C strings': ['char *maze[] = {', ...TILES.map((row) => `  "${row}", /* row */`), '};'],
    'strings in smart quotes': ['[', ...TILES.map((row) => `“${row}”,`), ']'],
    'joined strings': TILES.map((row) => `"${row}\\n" +`),
    'a long string': [`maze = """${TILES.join('\n')}"""`],
  }),
)('tiles written as %s are the same maze', (_, rows) => {
  expect(read(rows)).toEqual(read(TILES));
});

test.each(
  Object.entries({
    micromouse: swap(POSTS, { '+': 'o', E: 'G' }),
    narrow: ['+--+--+--+', '|S |     |', '+  +  +  +', '|     |E |', '+--+--+--+'],
    tall: POSTS.flatMap((row) => (row[0] === '|' ? [row, row.replace(/\w/, ' ')] : row)),
    boxes: BOXES,
    'double boxes': [
      '╔═══╦═══════╗',
      '║ @ ║       ║',
      '║   ║   ║   ║',
      '║       ║ E ║',
      '╚═══════╩═══╝',
    ],
    'narrow boxes': ['┌──┬─────┐', '│S │     │', '│  ╵  ╷  │', '│     │E │', '└─────┴──┘'],
    underscores: BARS,
    'wide underscores': ['.__.__.__.', '|S |  .  |', '|__.__|E_|'],
    'tall underscores': [' ________', '|S |     |', '|  |     |', '|     |E |', '|_____|__|'],
    'long dashes': POSTS.map((row) => row.replaceAll('---', '—')),
    'half-replaced dashes': POSTS.map((row) => row.replaceAll('--', '—')),
    tabs: POSTS.map((row) => row.replace('|       |', (run, at) => (at === 0 ? '|\t|' : run))),
  }),
)('posts written as %s are the same maze', (_, rows) => {
  expect(read(rows)).toEqual(read(POSTS));
});

describe.each(Object.entries({ TILES, POSTS, BOXES, BARS, DIGITS, TABLE, PACMAN, MAP }))(
  '%s',
  (_, rows) => {
    test.each(
      Object.entries({
        'a title and a caption': ['Maze #1: "easy"', '======', ...rows, 'From (1,1) to (5,3).'],
        comments: ['# my maze', '#', ...rows, '// the end'],
        'a banner': ['#'.repeat(20), '# Level one', '#'.repeat(20), '', ...rows, '', 'Page'],
        'a size': ['7 5', ...rows],
        'a size of ones': ['11 11', ...rows],
        'blank lines': ['', '', ...rows.slice(0, 2), '', ...rows.slice(2), '', ' '],
        'double spacing': rows.flatMap((row) => [row, '']),
        indentation: rows.map((row) => `   ${row}`),
        'indentation by tab': rows.map((row) => `\t${row}`),
        'indentation but for the first line': rows.map((row, at) => (at ? `  ${row}` : row)),
        'trailing spaces': rows.map((row, at) => row + ' '.repeat(at % 3)),
        'a byte order mark and CRLF': [`\ufeff${rows.join('\r\n')}\r\n`],
        'lower case': rows.map((row) => row.toLowerCase()),
        'a code fence': ['Here:', '```text', ...rows, '```'],
        'a quotation': ['Ann wrote:', ...rows.map((row) => `> > ${row}`)],
        'non-breaking spaces': swap(rows, { ' ': '\u00a0' }),
      }),
    )('reads the same with %s', (_, written) => {
      expect(read(written)).toEqual(read(rows));
    });
  },
);

describe('ends', () => {
  test.each([
    [['# ###', '#   #', '### #'], 1, [13], 'the two gaps in the border: from 1,0 to 3,2'],
    [['+--+  +', '|     |', '+  +--+', '      |', '+--+--+'], 1, [2], 'the two gaps'],
    [['#####', '#S   ', '#####'], 6, [9], 'No goal is marked, so it is the gap'],
    [['#####', '#  E#', '#####'], 6, [8], 'No start is marked, so it is the farthest'],
    [['######', '# #  #', '###  #', '######'], 9, [16], 'Clew chose them'],
    [['[[0,1],[0,0]]'], 0, [3], '1 was read as wall'],
  ])('that are not marked are chosen, with a note: %j', (rows, start, goals, note) => {
    const maze = parseMaze(rows.join('\n'));
    expect(maze).toMatchObject({ start, goals });
    expect(maze.notes.join()).toContain(note);
  });

  test('may be several goals, or out of reach', () => {
    expect(parseMaze('%%%%%%\n%.P .%\n%%%%%%').goals).toEqual([7, 10]);
    expect(movesOf(parseMaze('#####\n#S#E#\n#####'))).toBeNull();
  });
});

test('an underscore is the wall below its cell', () => {
  const maze = parseMaze([' _   _ _', '|  _|   |', '|_ _ _|_', ''].join('\n'));
  expect([maze.grid.plan.columns, maze.start, maze.goals]).toEqual([4, 1, [7]]);
  expect(movesOf(maze)).toBe(7);
  expect(parseMaze(' ___\n|S| |\n|_ E|').notes.join()).toContain('read as open below');
});

test('ends beside their gaps open no way round the outside', () => {
  expect(movesOf(parseMaze('   S\n### #\n#   #\n# ###\n#     E\n#####'))).toBe(11);
});

test('a title in a frame is no maze', () => {
  expect(read(['╔══════╗', '║ Maze ║', '╚══════╝', ...TILES])).toEqual(read(TILES));
});

test('true is a wall', () => {
  expect(read(['[[true,false,true],[true,false,false]]'])).toEqual(read(['101', '100']));
});

test('short rows end in floor, and a full row of spaces is floor', () => {
  expect(movesOf(parseMaze('A#  B\n #\n   ##'))).toBe(8);
  expect(movesOf(parseMaze('A#B\n   \n###'))).toBe(4);
});

test.each([
  ['   \nA#B\n # ', 4],
  ['***\nA#B\n*# ', 4],
  ['A B\n #########\n #########', 2],
  ['3 3\n010\n010\n000', 4],
  ['000\n010\n000', 4],
])('an outer row without walls is floor: %j', (text, moves) => {
  expect(movesOf(parseMaze(text))).toBe(moves);
});

test('where spaces around a maze with no outer wall could be floor, a note says that they are not', () => {
  expect(parseMaze('    A\n    #\n    B').notes).toEqual([
    'The spaces around the maze were not read as floor.',
  ]);
});

test.each([
  [[''], 'no maze found'],
  [['Dear all,', 'the meeting is at 11.'], 'no maze found'],
  [['a\0b'], 'neither UTF-8 text nor a PNG'],
  [['{"cells":[[0,0]],"passages":[]}'], 'this is a graph export'],
  [['%PDF-1.3', '\0'], 'this is a PDF'],
  [['<?xml version="1.0"?>', '<svg/>'], 'SVG'],
  [['A', '# ###', '#   #', '### #'], 'line 1: a start or goal stands outside'],
  [['┌─┬───┐', '│ ╵ ╷ │', '└───┴─┘'], 'line 2: this box drawing'],
  [BOXES.map((row) => row.replace(/ +/g, ' ')), 'this box drawing'],
  [BOXES.slice(0, -1), 'line 4: the maze is cut off'],
  [BARS.slice(1), 'line 1: the maze is cut off'],
  [[...BARS, '', ...BARS], 'line 5: a second maze'],
  [TILES.with(2, '# ? # #'), 'line 3: "?" is not a wall'],
  [TILES.with(0, '####?##'), 'line 1: "?" is not a wall'],
  [TILES.with(4, '####### bottom'), 'line 5'],
  [TILES.with(2, '# #S# #'), 'line 3: "S" marks a second start'],
  [TILES.with(2, '# #G# #'), 'line 4: both "G" and "E"'],
  [[...TILES, '', ...TILES], 'line 7: a second maze'],
  [[...TILES, 'Level two', ...TILES], 'line 7: a second maze'],
  [[...POSTS, '', ...POSTS], 'line 7: a second maze'],
  [TILES.map((row) => row.replace(/ +/g, ' ')), 'line 2: this row is short'],
  [POSTS.map((row) => row.replace(/ +/g, ' ')), 'line 2: the walls here do not line up'],
  [POSTS.slice(0, -1), 'line 4: the maze is cut off'],
  [POSTS.toSpliced(3, 1), 'line 4: a line is missing'],
  [[' A ', ' # ', ' B '], 'the spaces beside this maze may be floor'],
  [['A#B', '', ' # '], 'line 2: this blank line may be a row of floor'],
  [TABLE.with(2, '1,0,1,0,1,1'), 'line 3: this row has 6 tiles, but line 1 has 7'],
  [TABLE.with(2, '1,0,1,0,1,12,1'), 'line 3: "12"'],
  [TABLE.with(4, '1,1,1,7,1,1,1'), 'line 5: "7"'],
  [DIGITS.with(0, '1111'), 'line 1: this row has 4 tiles'],
  [['[[1,"n/a",1],', '[0,0,0],', '[1,0,1]]'], 'line 1: "n/a"'],
  [MAP.slice(0, -1), 'it has 2 of its 3 rows'],
  [[...MAP, '....'], 'line 8: the map goes on'],
  [MAP.with(5, '.T.'), 'line 6: this row has 3 tiles'],
  [MAP.with(1, 'height 99999'), 'at most 4096x4096'],
  [['#'.repeat(4097), '#S E'], 'this maze is 4097x2'],
  [['###', '###'], 'fewer than 2 floor tiles'],
])('a fault is named: %#', (rows, cause) => {
  expect(() => read(rows)).toThrow(InputError);
  expect(() => read(rows)).toThrow(cause);
});

test('a file over the limit is refused by its size', () => {
  expect(() => checkFileSize(2 ** 27)).not.toThrow();
  expect(() => checkFileSize(2 ** 27 + 1)).toThrow('at most 128 MB');
});

test('mutated text gives a valid maze or a one-line refusal', () => {
  const json = toJson(mazeOf({ size: 6, weave: 90 })).split('\n');
  const texts = [TILES, POSTS, BOXES, BARS, TABLE, PACMAN, MAP, lists('[', ']'), json].map((rows) =>
    rows.join('\n'),
  );
  const signs = fc.constantFrom(...'\n\t #+-|_│┬,;01SE"[]{}—%o.'.split(''), '', '\n\n', '😀');
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(9), signs), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), edits, (text, edits) => {
      for (const [place, length, sign] of edits) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + sign + text.slice(at + (length > 6 ? length * 2 : length % 2));
      }
      assertOpensOrRefuses(() => parseMaze(text));
    }),
    { seed: 4, numRuns: 1500 },
  );
});
