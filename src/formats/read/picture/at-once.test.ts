import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { generate, parseMaze, solve, toPng } from '../../../index.ts';
import { assertOpensOrRefuses, essence } from '../testing.ts';

const ROWS = ['# #######', '#   #   #', '### # # #', '#     # #', '####### #'];
const expected = essence(parseMaze(ROWS.join('\n')));

function picture({
  wall = [0],
  floor = [255],
  scale = 1,
  margin = 0,
  rows = ROWS,
  ...format
} = {}) {
  const width = rows[0].length * scale + 2 * margin;
  const height = rows.length * scale + 2 * margin;
  const tile = (pixel: number) => Math.floor((pixel - margin) / scale);
  const samples = Array.from({ length: width * height }, (_, at) =>
    rows[tile(Math.floor(at / width))]?.[tile(at % width)] === '#' ? wall : floor,
  ).flat();
  const data = (format.depth === 16 ? Uint16Array : Uint8Array).from(samples);
  return encode({ width, height, data, channels: wall.length, ...format });
}

function withHeight(png: Uint8Array, height: number) {
  const copy = png.slice();
  new DataView(copy.buffer).setUint32(20, height);
  return copy;
}

test.each(
  Object.entries({
    grey: {},
    'grey in 16 bits': { depth: 16, wall: [900], floor: [65000] },
    'grey with alpha': { wall: [0, 255], floor: [0, 0] },
    'ink on paper': { wall: [30, 35, 60], floor: [250, 245, 230] },
    'colour in 16 bits': { depth: 16, wall: [0, 0, 0, 65535], floor: [65535, 65535, 65535, 65535] },
    'a transparent floor': { wall: [0, 0, 0, 255], floor: [0, 0, 0, 0] },
    'a palette': {
      wall: [1],
      floor: [0],
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    },
    'large tiles': { scale: 7 },
    'large tiles and a margin': { scale: 4, margin: 3 },
  }),
)('a picture in %s gives the maze that its text does', (_, format) => {
  expect(essence(parseMaze(picture(format)))).toEqual(expected);
});

test.each(['1-bit', '2-bit-interlaced', '4-bit-palette', 'clear-colour'])(
  'so does %s.png',
  (name) => {
    const file = readFileSync(new URL(`fixtures/${name}.png`, import.meta.url));
    expect(essence(parseMaze(file))).toEqual(expected);
  },
);

test('a drawing in thin lines gives its cells, unless tiles are asked for', () => {
  const maze = generate({ seed: 'fox', size: 8 });
  const open = (cell, slot) => maze.passages[cell] & (1 << slot);
  const rows = Array.from({ length: 65 }, (_, y) =>
    Array.from({ length: 65 }, (_, x) => {
      const cell = (y >> 3) * 8 + (x >> 3);
      if (x === 64 || y === 64 || (x % 8 === 0 && y % 8 === 0)) return '#';
      return (y % 8 === 0 && !open(cell, 0)) || (x % 8 === 0 && !open(cell, 3)) ? '#' : ' ';
    }).join(''),
  );
  const file = picture({ rows, scale: 2 });
  expect(solve(parseMaze(file), { solver: 'bfs' }).path).toEqual(solve(maze).path);
  expect(parseMaze(file, { tiles: true }).grid.plan.columns).toBe(65);
});

test('a round maze is left to openPicture', async () => {
  const file = await toPng(generate({ seed: 'fox', size: 4, shape: 'circle' }));
  const resaved = encode({ ...decode(file), text: {} });
  expect(() => parseMaze(resaved)).toThrow('open this PNG with openPicture');
});

test('white around loose obstacles is floor, not margin', () => {
  const { grid } = parseMaze(picture({ rows: ['      ', ' #    ', '    # ', '    # ', '      '] }));
  expect([grid.plan.columns, grid.plan.rows]).toEqual([6, 5]);
});

test.each([
  [picture({ wall: [255], rows: ['  ', '  '] }), 'only one colour'],
  [picture({ rows: ['# '.repeat(2049), '#'.repeat(4098)] }), 'at most 4096x4096'],
  [picture().subarray(0, -20), 'cut off'],
  [withHeight(picture(), 2 ** 30), 'at most 100,000,000 pixels'],
  [withHeight(picture({ scale: 20 }), 1), 'does not fit the stated size'],
])('a fault is named: %#', (png, cause) => {
  expect(() => parseMaze(png)).toThrow(cause);
});

test('a mutated picture gives a valid maze or a one-line refusal', () => {
  const files = [
    picture(),
    picture({
      wall: [1],
      floor: [0],
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    }),
  ];
  let opened = 0;
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(), fc.nat(255), (file, at, byte) => {
      if (assertOpensOrRefuses(() => parseMaze(file.with(at % file.length, byte)))) opened++;
    }),
    { seed: 5, numRuns: 600 },
  );
  expect(opened).toBeGreaterThan(100);
});
