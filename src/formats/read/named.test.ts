import { expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { generate, InputError, parseMaze, toJson } from '../../index.ts';
import { packMaze } from '../maze/packed.ts';
import { assertOpensOrRefuses, essence, movesOf } from './testing.ts';

const MAZE = generate({ seed: 'fox', size: 16 });
/** By cell: 1, 2, 4 and 8 for a wall to the north, east, south and west. */
const WALLS = Array.from(MAZE.passages, (open) => ~open & 15);
const cells = WALLS.map((walls, cell) => ({ x: cell % 16, y: cell >> 4, walls }));
const bits = (walls, ...sides) => sides.map((side) => Number((walls & side) > 0));
const rows = (write, between) =>
  Array.from({ length: 16 }, (_, y) =>
    WALLS.slice(16 * y, 16 * y + 16)
      .map(write)
      .join(between),
  );
const BYTES = Uint8Array.from(WALLS, (_, at) => WALLS[(15 - (at % 16)) * 16 + (at >> 4)]);
const MOUSE = { start: 240, goals: [119, 120, 135, 136] };
const HEX = rows((walls) => walls.toString(16), '').join('\n');

const FILES = {
  maz: [BYTES, MOUSE],
  'maz in C': [
    `const char maze[] = {${Array.from(BYTES, (byte) => `0x0${byte.toString(16)}`).join()}};`,
    MOUSE,
  ],
  num: [
    cells.map(({ x, y, walls }) => [x, 15 - y, ...bits(walls, 1, 2, 4, 8)].join(' ')).join('\n'),
    MOUSE,
  ],
  hex: [`${HEX}\n\n1,0\n2,3\n`, { start: 1, goals: [50] }],
  'hex with rows first': [`${HEX}\n\n1,0\n4,2\nSSSEE`, { start: 16, goals: [66] }],
  'open sides in another order': [
    `[[${rows((walls) => parseInt(bits(~walls, 8, 2, 4, 1).join(''), 2), ',').join('],[')}]]`,
    { start: 0, goals: [255] },
  ],
  pyamaze: [
    `cell,E,W,N,S\n${cells.map(({ x, y, walls }) => `"(${y + 1}, ${x + 1})",${bits(~walls, 2, 8, 1, 4).join()}\n`).join('')}`,
    { start: 255, goals: [0] },
  ],
  link: ['Try this: https://example.org/clew/?seed=fox&size=16x16.', { start: 0, goals: [255] }],
  'wrapped link': [
    `https://example.org/#maze=${packMaze(MAZE)}`.replace(/.{60}/g, '$&\n'),
    { start: 0 },
  ],
};

test.each(Object.entries(FILES))('%s gives its walls and its ends', (_, [file, ends]) => {
  const maze = parseMaze(file);
  expect(maze.passages).toEqual(MAZE.passages);
  expect(maze).toMatchObject(ends);
});

const TEXTS = [
  [
    'o---o---o---o\n|           |\no---o   o   o\n|   |   |   |\no   o---o   o\n|           |\no---o---o---o',
    6,
  ],
  ['-@@@@\n---@@\n@@--@\n@@@--', 7],
  ['height: 3\nwidth: 4\n.T..\n.@.@\n....', 5],
  ['111111\n1PCCE1\n111111', 3],
  ['[{"n":1,"row":"#S#"},\n{"n":2,"row":"#.#"},\n{"n":3,"row":"#E#"}]', 2],
  ['{"rows":[{"row":[1,0,1]},{"row":[1,0,0]},{"row":[1,1,1]}]}', 2],
  ['See https://example.org/?seed=fox\n#####\n#S E#\n#####', 2],
];

test.each(TEXTS)('%j is known by its content', (text, moves) => {
  expect(movesOf(parseMaze(text))).toBe(moves);
});

test.each([
  ['[0,2]', '[1,0]', { start: 2, goals: [3] }],
  ['{"x":2,"y":1}', '{"x":0,"y":0}', { start: 5, goals: [0] }],
  ['[0,0]', '[1,1]', { start: 0, goals: [4] }],
  ['[9,9]', '[1,1]', { notes: expect.arrayContaining([expect.stringContaining('cannot tell')]) }],
])('ends beside an array count where they can be placed: %s to %s', (start, end, expected) => {
  const text = `{"maze":[[0,1,0],[0,0,0],[1,1,0]],"start":${start},"end":${end}}`;
  expect(parseMaze(text)).toMatchObject(expected);
});

test('UTF-16 opens by its byte order mark', () => {
  const text = '\ufeff█████\r\n█S E█\r\n█████\r\n';
  const bytes = Buffer.from(text, 'utf16le');
  for (const file of [bytes, Buffer.from(bytes).swap16()]) {
    expect(essence(parseMaze(file))).toEqual(essence(parseMaze(text)));
  }
});

test.each([
  [Buffer.from('\xdb\xdb\xdb\xdb\n\xdbSE\xdb\n\xdb\xdb\xdb\xdb', 'latin1'), 'encoding'],
  [Buffer.from('####\n#\xc6\xf0 #\n####', 'latin1'), 'encoding'],
  ['AA.#\n  #.ZZ\n  ###', 'portals'],
  ['###\n\n###', 'line 2: this blank line'],
  ['D53\nD46\n\n0,0\n0,1', 'disagree'],
  ['D53\nD56\n\n0,0\n3,1', 'line 5: this place is outside'],
  ['cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 2)",0,0,0,0', 'do not fill a rectangle'],
  ['[{"id":0,"walls":[1,0,1,1]},{"id":1,"walls":[1,1,1,0]}]', 'no maze found'],
  ['https://example.org/?daily=2027-01-04', 'open it in the page'],
  ['\t'.repeat(3e7), 'more fields than'],
  [`[${'{"a":[1,0,1]},'.repeat(4e5)}]`, 'no maze found'],
])('a cause is named: %#', (file, cause) => {
  expect(() => parseMaze(file)).toThrow(InputError);
  expect(() => parseMaze(file)).toThrow(cause);
});

test('a title in another encoding does no harm', () => {
  expect(movesOf(parseMaze(Buffer.from('\xc3\xd4\xb9\xac\n####\n#SE#\n####', 'latin1')))).toBe(1);
});

test('a file that compresses to almost nothing keeps its recipe, unless that is not its own', () => {
  const fileOf = (recipe) =>
    toJson(generate({ seed: 'fox', algo: 'prim', openings: 100, ...recipe }));
  const open = fileOf({ size: 600 });
  expect(open.length).toBeLessThan(600);
  expect(parseMaze(open).recipe).toMatchObject({ seed: 'fox', algo: 'prim' });
  expect(parseMaze(open.replace(/"openings": "?100"?/, '"openings": 99')).recipe).toBeUndefined();
  for (const more of [
    { weave: 60, loops: 30 },
    { mask: 'heart', ends: 'farthest' },
    { terrain: 40, shape: 'hex' },
    { rules: 'ice' },
  ]) {
    expect(parseMaze(fileOf({ size: 9, ...more })).recipe).toMatchObject(more);
  }
});

test('mutated files give a valid maze or a one-line refusal, and a quarter still open', () => {
  const random = new Random('mutants', 'test');
  const texts = [...Object.values(FILES), ...TEXTS]
    .map(([file]) => file)
    .filter((file) => file !== BYTES);
  const signs = [
    ...'\n\t #01,9fF@-"[]{}→░'.split(''),
    '',
    '\n\n',
    '😀',
    '-1',
    '\ue200',
    '\ue203',
    '99999',
  ];
  let opened = 0;
  for (let run = 0; run < 600; run++) {
    const text = texts[run % texts.length];
    const at = random.below(text.length);
    const mutant =
      text.slice(0, at) + signs[random.below(signs.length)] + text.slice(at + random.below(3));
    const given = run % 7 === 0 ? { wall: '#' } : {};
    if (assertOpensOrRefuses(() => parseMaze(mutant, given))) opened++;
  }
  expect(opened).toBeGreaterThan(150);
});
