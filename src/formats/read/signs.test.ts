import { describe, expect, test } from 'vitest';
import { generateMaze } from '../../core/generate.ts';
import { Random } from '../../core/random.ts';
import { readRecipe } from '../../core/recipe.ts';
import { solveMaze } from '../../core/solve.ts';
import { parseMaze, SignsError } from '../../index.ts';
import { toText } from '../write/text.ts';
import { movesOf } from './testing.ts';
import { givenBy } from './text/legend/roles.ts';

const moves = (text, options?) => movesOf(parseMaze(text, options));
const question = (text, options?) => {
  try {
    parseMaze(text, options);
  } catch (error) {
    if (error instanceof SignsError) return error;
    throw error;
  }
  throw new Error('it opened');
};

test.each([
  ['a frame of 0', '0000000\n0311110\n0000010\n0211110\n0000000', 10],
  ['a field of 0 round an obstacle', '00000\n01110\n01110\n00000', 7],
  ['a frame of an odd digit', '7,7,7,7\n1,4,4,7\n7,7,4,2\n7,7,7,7', 4],
  ['lone signs that could be floor', '#####\n#o#*#\n#.#.#\n#####', null],
  ['a lone sign for the one missing end', '#######\n#@  $ #\n#######', 3],
  ['a path in an unknown sign', '#####\nS~~ #\n# ~~E\n#####', 5],
  ['a path in arrows', '#####\nS>v #\n# >>E\n#####', 5],
  ['a path in the other case of the wall', 'XXXXX\nSxx X\nX xxE\nXXXXX', 5],
  ['a goal letter for floor', 'WWWWW\nSEEEW\nWWWEG\nWWWWW', 5],
  ['a frame of other signs', '+-----+\n|S # E|\n|  #  |\n|     |\n+-----+', 8],
  ['bars for walls', '|||||\n|S  |\n||| |\n|E  |\n|||||', 6],
  ['lids of another sign', '#~~~~~#\n#S # E#\n#     #\n#~~~~~#', 6],
  ['negative numbers', '-1 -1 -1 -1\n0 0 0 -1\n-1 -1 0 0\n-1 -1 -1 -1', 4],
  [
    'words',
    '[["rock","rock","rock"],["in","way","rock"],["rock","way","out"],["rock","rock","rock"]]',
    3,
  ],
  ['emoji', '🟫🟫🟫🟫\n🐭⬜⬜🟫\n🟫🟫⬜🧀\n🟫🟫🟫🟫', 4],
  ['lone signs between thin walls', '+--+--+\n|m |$ |\n+  +  +\n|     |\n+--+--+', 3],
  ['empty fields at the edge', '1,1,1\nS,1,E\n,1,\n,,', 6],
  ['empty fields in the first row alone', ',S,\n1,E,1\n1,1,1', 1],
  ['a first row that counts up', '0,1,2,3\n0,0,0,1', 1],
  ['column numbers above a start', '0,1,2,3\n2,1,0,3\n0,0,0,1', 5],
  ['a start in a first row that counts up', '0,1,2\n0,1,0\n3,0,0', 4],
  ['doubled digits with doubled marks', '220000\n111100\n330000', 6],
  ['pairs of digits without marks', '000011\n110000', 6],
  ['marks that end rows of pairs', '####E\n##..S\n####.', 1],
  ['a corridor of spaces', '######\n######\n      \n######\n######', 5],
  ['rows of spaces between the rows', 'S #\n   \n## \n   \nE##', 8],
  ['an outer row that looks like a word', 'XXSX  \n   X  \nEX    ', 4],
  ['marks far apart in one row', 'S     E  o', 6],
  ['a path of stars and no wall', 'S**.\n..*E', 4],
  ['walls of stars that touch both ends', 'S*E\n.*.\n...', 6],
  ['thin walls without posts', ' - - -\n|S|  E|\n     -\n|     |\n - - -', 4],
  ['a frame of 0 that is the outer corridor', '0100010\n0101010\n0001010\n1111010\n0000000', 14],
  ['a lid above a gap', '#####\n  ###\n#   #\n###\n#####', 6],
])('%s is read from the structure', (_, text, expected) => {
  expect(moves(text)).toBe(expected);
});

test('arrows at the doors tell the way in from the way out', () => {
  expect(parseMaze('#####\n<   #\n### <\n#####')).toMatchObject({ start: 14, goals: [5] });
  expect(parseMaze('┌───────┐\n←       ←\n│   ╷   │\n│   │   │\n└───┴───┘')).toMatchObject({
    start: 1,
    goals: [0],
  });
});

test.each([
  ['1000\n1101\n0100\n1111', 'which sign is the wall', 6],
  ['000100\n011111\n010000\n011111\n000001', 'which sign is the wall', 10],
  ['1011101\n1010101\n1010101\n1110111', 'which sign is the wall', 15],
  ['11111\n10101\n11111\n11011\n11111', 'which sign is the wall', 8],
  ['-----\n|S|E|\n|   |\n|- -|\n-----', 'which sign is the wall', 4],
  ['#.###\n#.>.#\n###v#\n###.#', 'line 2: ">" is not', 5],
  ['# ###\n#k q#\n### #', 'stands alone', 2],
  ['#####\n#S?E#\n#####', 'line 2: "?" is not', 2],
])('doubt is a question, which its own guess answers: %j', (text, cause, expected) => {
  const { message, signs } = question(text);
  expect(message).toContain(cause);
  expect(moves(text, givenBy(signs))).toBe(expected);
});

describe('given signs', () => {
  test('are listed with their counts, asked about or not', () => {
    const signs = [
      { sign: '#', count: 12, role: 'wall' },
      { sign: 'S', count: 1, role: 'start' },
      { sign: '?', count: 1, role: 'floor' },
      { sign: 'E', count: 1, role: 'goal' },
    ];
    expect(question('#####\n#S?E#\n#####').signs).toEqual(signs);
    expect(parseMaze('#####\n#S?E#\n#####', { floor: '?' }).signs).toEqual(signs);
  });

  test.each([
    ['#####\n#S?E#\n#####', { wall: '#?' }, null],
    ['#####\n#S?E#\n#####', { wall: '?' }, null],
    ['#####\n#S?E#\n#####', { wall: '#' }, 2],
    ['######\n#S ?E#\n######', { start: '?', floor: 'S' }, 1],
    ['S11\n001\nE11', { wall: '0' }, 6],
    ['S11\n001\nE11', { floor: '1' }, 6],
    ['S,-1,E\n7,-1,7\n7,7,7', { wall: '-1' }, 6],
    ['SxE\n...', { wall: 'X' }, 4],
    ['+--+--+\n|a  k |\n+--+--+', { start: 'k', goal: 'a' }, 1],
    ['type octile\nheight 2\nwidth 3\nmap\n.T.\n.T.', { floor: 'T' }, 3],
  ])('overrule Clew, which works out the rest: %j %j', (text, given, expected) => {
    expect(moves(text, given)).toBe(expected);
  });

  test.each([
    [{ wall: '#', floor: '#' }, 'two meanings'],
    [{ start: 'Q' }, 'no "Q" to be its start'],
    [{ start: ' ' }, 'second start'],
    [{ wall: 1 }, 'wall must be text'],
    [{ wall: '#', costs: true }, 'not drawn in signs'],
  ])('must make sense: %j', (given, cause) => {
    expect(() => parseMaze('######\n#S  E#\n######', given)).toThrow(cause);
  });
});

test('of 500 seeded texts in any signs, none is misread and 9 in 10 need no question', () => {
  const random = new Random('signs', 'test');
  const pick = (items) => items[random.below(items.length)];
  const layouts = [
    (rows) => rows.map((row) => row.join('')).join('\n'),
    (rows) => rows.map((row) => row.join(' ')).join('\r\n'),
    ...[',', '; ', '\t'].map((mark) => (rows) => rows.map((row) => row.join(mark)).join('\n')),
    (rows) => JSON.stringify({ maze: rows }),
    (rows) => `level = [\n${rows.map((row) => `  "${row.join('')}",\n`).join('')}]`,
  ];
  let asked = 0;
  for (let seed = 0; seed < 500; seed++) {
    const size = `${3 + random.below(6)}x${3 + random.below(6)}`;
    const maze = generateMaze(readRecipe({ seed, size, loops: pick([0, 20]) }));
    const signs = {};
    const give = (usual, choices) => {
      const taken = Object.values(signs).join('').toUpperCase();
      signs[usual] = pick(
        Array.from(choices).filter((sign) => !taken.includes(sign.toUpperCase())),
      );
    };
    give('#', '##10X*@+█WH8=O%');
    give(' ', '   ..01_-oc~');
    give('S', 'SSA2Mi?');
    give('E', 'EEG3$X9!');
    give('*', '*+x');
    const path = random.below(5) === 0 && signs.S + signs.E === 'SE' ? solveMaze(maze).path : null;
    const lines = toText(maze, { style: 'tiles', path }).trimEnd().split('\n');
    const rows = lines.map((line) => Array.from(line, (sign) => signs[sign]));
    const text =
      pick(['', 'Level two\n\n', `${rows.length} ${rows[0].length}\n`]) + pick(layouts)(rows);
    let read;
    try {
      read = parseMaze(text);
    } catch (error) {
      expect(error, text).toBeInstanceOf(SignsError);
      asked++;
      read = parseMaze(text, { wall: signs['#'], start: signs.S, goal: signs.E });
    }
    expect([movesOf(read), read.grid.size], text).toEqual([2 * movesOf(maze), rows.flat().length]);
  }
  expect(asked).toBeLessThan(50);
});

test('commas may be the floor', () => {
  const text = '~~~~~~~~~\n~k,,~,,,~\n~~~,~,~,~\n~,,,,,~z~\n~~~~~~~~~';
  expect(moves(text)).toBe(12);
  expect(moves(text, { wall: '~', floor: ',', start: 'k', goal: 'z' })).toBe(12);
  expect(moves('qq,qq\nq,,,q\nqq,qq', { wall: 'q', floor: ',' })).toBe(2);
});
