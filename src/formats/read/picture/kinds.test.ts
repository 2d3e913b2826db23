// Kinds of picture that are easily misread.
import { describe, expect, test } from 'vitest';
import { shortestPath } from '../../../core/distances.ts';
import { clamp } from '../../../core/grid/geometry.ts';
import { EAST, NORTH, SOUTH } from '../../../core/grid/square.ts';
import { Random } from '../../../core/random.ts';
import { mazeOf } from '../../../core/testing.ts';
import { apart, dotAt, times } from '../../masks/mask.ts';
import { toText } from '../../write/text.ts';
import { readerOf, readPixels } from './read.ts';
import { boardIn } from './ruled/board.ts';
import { arrow, blank, line, rectangle } from './testing/canvas.ts';
import { drawMaze, placeIn, PLAIN } from './testing/draw.ts';
import { asJpeg, viewed } from './testing/spoil.ts';

const [BLACK, WHITE, GREY] = [0, 255, 150].map((value) => [value, value, value]);
const [GREEN, RED] = [
  [0, 200, 0],
  [230, 0, 0],
];
const STYLE = { ...PLAIN, margin: 31 };
const DOORS = [
  { cell: 0, slot: NORTH },
  { cell: 62, slot: SOUTH },
];
const maze = mazeOf({ size: '9x7' });
const solution = shortestPath(maze);
const at = (x, y) => placeIn(STYLE, { x, y });
const centre = (cell) => placeIn(STYLE, maze.grid.layout.centre(cell));
const codes = (phrases) => phrases.map(({ code }) => code.split('.').at(-1));
const outcome = ({ ruled, doubts }) => [ruled.maze.start, ...ruled.maze.goals, ...codes(doubts)];
const floorOf = (rows) => [...rows.join('')].map((sign) => Number(sign !== '#'));

function filled(colours, doors = [], drawn = maze) {
  const pixels = drawMaze(drawn, STYLE, doors);
  for (const [cell, colour] of Object.entries(colours)) {
    const { x, y } = centre(Number(cell));
    rectangle(pixels, [x - 7, y - 7, x + 7, y + 7], colour);
  }
  return pixels;
}

function tiled(rows, size, { joint = 0, top = 0, colours = {} } = {}) {
  const pixels = blank(rows[0].length * size, rows.length * size + top, GREY);
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      const box = [x * size + joint, top + y * size + joint, (x + 1) * size, top + (y + 1) * size];
      rectangle(pixels, box, { '#': BLACK, S: GREEN, E: RED, ...colours }[sign] ?? WHITE);
    }
  }
  return pixels;
}

function scattered(side, percent, ends = {}) {
  const random = new Random('obstacles', 'picture');
  const sign = (tile) => ends[tile] ?? (random.chance(percent) ? '#' : ' ');
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => sign(y * side + x)).join(''),
  );
}

describe('cells that stand out', () => {
  test('are the ends, however pale', () => {
    const pixels = filled({ 12: [255, 220, 220], 40: [215, 250, 215] });
    expect(outcome(readPixels(pixels))).toEqual([40, 12]);
  });

  test('are the ends among the cells that a search has visited', () => {
    const visited = Object.fromEntries(solution.map((cell) => [cell, [150, 200, 255]]));
    const [start, goal] = [solution[0], solution.at(-3)];
    const pixels = filled({ ...visited, [start]: GREEN, [goal]: RED });
    expect(outcome(readPixels(pixels))).toEqual([start, goal]);
  });

  test.each([[RED], [[70, 60, 10]]])('are the ends among tiles under a title bar: %j', (colour) => {
    const text = toText({ ...maze, start: 12, goals: [40] }, { style: 'tiles' });
    const rows = text.trimEnd().split('\n');
    const pixels = tiled(rows, 14, { joint: 1, top: 24, colours: { E: colour } });
    const ends = ['S', 'E'].map((sign) => rows.join('').indexOf(sign));
    expect(outcome(readPixels(pixels))).toEqual(ends);
  });

  test.each([[[]], [DOORS]])('raise a doubt when alone, until an end is put there', (doors) => {
    const read = readerOf(filled({ 31: [255, 220, 220] }, doors));
    expect([codes(read().doubts), codes(read().notes).includes('endsChosen')]).toEqual([
      ['loneMark'],
      false,
    ]);
    expect(read({ to: centre(31) }).doubts).toEqual([]);
    expect(read({ from: centre(0), to: centre(5) })).toMatchObject({ notes: [], doubts: [] });
  });
});

test('an arrow that points in is the start', () => {
  const pixels = drawMaze(maze, STYLE, DOORS);
  arrow(pixels, at(8.5, 8.6), at(8.5, 7.3), 2, BLACK);
  expect(outcome(readPixels(pixels))).toEqual([62, 0]);
});

test('a clean maze with no way is in no doubt, but one with a stray line is', () => {
  const cell = solution.find((step, index) => index > 4 && solution[index + 1] === step + 1);
  const { x, y } = centre(cell);
  const [clean, stray] = [BLACK, [115, 115, 115]].map((colour) => {
    const pixels = filled({ 0: GREEN, 62: RED });
    rectangle(pixels, [x + 7, y - 7, x + 9, y + 7], colour);
    return readPixels(pixels);
  });
  expect([clean.route, clean.doubts]).toEqual([null, []]);
  expect(stray.doubts).not.toEqual([]);
});

test('erasing the border leaves the other walls, and drawing puts it back', () => {
  const read = readerOf(filled({ 0: GREEN, 62: RED }));
  const strokes = [at(9, 3.5), at(4.5, 7)].map((point) => ({ points: [point], radius: 4 }));
  const erased = strokes.map((stroke) => ({ ...stroke, makes: 'floor' }));
  const { walls } = read({ touches: erased });
  const isWall = (point) => walls.dots[dotAt(walls, times(point, 1 / walls.scale))];
  expect([at(9, 3.5), at(9, 2.5), at(9, 4.5), at(6.5, 7)].map(isWall)).toEqual([0, 1, 1, 1]);
  const drawn = [
    [at(9, 3), at(9, 4)],
    [at(4, 7), at(5, 7)],
  ].map((points) => ({ makes: 'wall', points, radius: 1.2 }));
  const mended = read({ touches: [...erased, ...drawn] });
  expect([mended.ruled.maze.passages, mended.doubts]).toEqual([maze.passages, []]);
});

describe('a round maze', () => {
  const on = (radius, degrees) => ({
    x: 120 + radius * Math.sin((degrees * Math.PI) / 180),
    y: 120 - radius * Math.cos((degrees * Math.PI) / 180),
  });

  function round() {
    const pixels = blank(240, 240, WHITE);
    for (const [radius, door, half] of [
      [100, 0, 18],
      [80, 180, 8],
      [60, 0, 10],
      [40, 180, 15],
      [20, 0, 30],
    ]) {
      for (let turn = door + half; turn < door + 360 - half; turn += 2) {
        line(pixels, on(radius, turn), on(radius, turn + 2), 2, BLACK);
      }
    }
    line(pixels, on(80, 90), on(100, 90), 2, BLACK);
    line(pixels, on(0, 0), on(0, 0), 12, RED);
    return pixels;
  }

  test('has one gap at a wide entrance', () => {
    const { to, route, doubts } = readPixels(round());
    expect([apart(to, on(0, 0)) < 5, route !== null, doubts]).toEqual([true, true, []]);
  });

  test('has no exit where a bit of its rim has come loose', () => {
    const pixels = round();
    for (const turn of [130, 138]) line(pixels, on(96, turn), on(104, turn), 3, WHITE);
    expect(apart(readPixels(pixels).to, on(0, 0))).toBeLessThan(5);
  });
});

test('a page on a dark table is no border of the maze that it holds', () => {
  const pixels = drawMaze(maze, { ...PLAIN, wall: 1, outerWall: 1, margin: 43 }, DOORS);
  const { width, height } = pixels;
  for (const edge of [
    [0, 0, width, 31],
    [0, height - 31, width, height],
    [0, 0, 31, height],
    [width - 31, 0, width, height],
  ]) {
    rectangle(pixels, edge, [40, 40, 40]);
  }
  expect(outcome(readPixels(pixels))).toEqual([0, 62]);
});

describe('coloured walls are no marks', () => {
  test('where their hue changes by degrees', () => {
    const pixels = drawMaze(maze, STYLE, DOORS);
    const [left, right] = [
      [40, 200, 160],
      [120, 80, 200],
    ];
    for (let dot = 0; dot < pixels.width * pixels.height; dot++) {
      const share = clamp(((dot % pixels.width) - STYLE.margin) / (9 * STYLE.across), 0, 1) ** 3;
      const colour = left.map((value, part) => value + (right[part] - value) * share);
      if (pixels.data[4 * dot] === 0) pixels.data.set(colour, 4 * dot);
    }
    expect(outcome(readPixels(pixels))).toEqual([0, 62]);
  });

  test('in a poor photo, on a table of much their hue', () => {
    const style = { ...PLAIN, ink: [160, 0, 160], wall: 1, outerWall: 1, margin: 12 };
    const { pixels } = viewed(drawMaze(maze, style, DOORS), { degrees: 2, table: [120, 80, 160] });
    expect(outcome(readPixels(asJpeg(pixels, 30)))).toEqual([0, 62]);
  });
});

test('a board of obstacles without a border is read by its lines, and takes a touch', () => {
  const rows = scattered(14, 22, { 16: 'S', 178: 'E' });
  const read = readerOf(tiled(rows, 12, { joint: 1, top: 20 }));
  expect([outcome(read()), [...read().ruled.maze.grid.plan.mask]]).toEqual([
    [16, 178],
    floorOf(rows),
  ]);
  const column = rows[0].indexOf(' ');
  const touches = [{ makes: 'wall', points: [{ x: 12 * column + 6, y: 26 }], radius: 3 }];
  expect([...read({ touches }).ruled.maze.grid.plan.mask]).toEqual(floorOf(rows).with(column, 0));
});

test('tiles without lines between them are no board', () => {
  const text = toText(mazeOf({ size: '15x11' }), { style: 'tiles' });
  expect(boardIn(tiled(text.trimEnd().split('\n'), 10))).toBeUndefined();
});

describe('in black and white', () => {
  test('a code is doubted, but obstacles are not', () => {
    const doubts = [50, 30].map((percent) => readPixels(tiled(scattered(29, percent), 4)).doubts);
    expect(doubts.map(codes)).toEqual([['unlikeMaze'], []]);
  });

  test('shelves with aisles across them are tiles without a doubt', () => {
    const rows = Array.from({ length: 50 }, (_, y) =>
      Array.from({ length: 50 }, (_, x) => (x % 6 === 5 && y % 12 >= 2 ? '#' : ' ')).join(''),
    );
    expect(readPixels(tiled(rows, 1)).doubts).toEqual([]);
  });

  test('corridors of two tiles stay tiles', () => {
    const rows = toText(maze, { style: 'tiles' })
      .trimEnd()
      .split('\n')
      .map((row) => row.replaceAll(/[SE]/g, ' ').replaceAll(/./g, '$&$&').slice(1))
      .flatMap((row) => [row, row]);
    expect([...readPixels(tiled(rows, 3)).ruled.maze.grid.plan.mask]).toEqual(floorOf(rows));
  });

  test('white walls may stand on nothing', () => {
    const pixels = drawMaze(maze, STYLE, [...DOORS.slice(0, 1), { cell: 62, slot: EAST }]);
    const data = pixels.data.map((_, byte) => (byte % 4 < 3 ? 255 : 255 - pixels.data[byte - 1]));
    expect(readPixels({ ...pixels, data }).ruled.maze.passages).toEqual(maze.passages);
  });
});
