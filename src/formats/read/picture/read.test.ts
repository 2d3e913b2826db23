import { expect, test } from 'vitest';
import { mazeOf } from '../../../core/testing.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../core/grid/square.ts';
import { toPng } from '../../write/picture/png.ts';
import { shortestPath } from '../../../core/distances.ts';
import { parseMaze } from '../parse.ts';
import { essence } from '../testing.ts';
import { decodePicture } from './decoding/decode.ts';
import { readPixels } from './read.ts';
import { project } from './ruled/projection.ts';
import { blank, rectangle } from './testing/canvas.ts';
import { drawMaze, placeIn, PLAIN } from './testing/draw.ts';
import { blurred, inverted, viewed } from './testing/spoil.ts';
import { toText } from '../../write/text.ts';

const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const maze = mazeOf({ size: '9x7' });
const DOORS = [
  { cell: 0, slot: NORTH },
  { cell: 62, slot: SOUTH },
];
const at = (x, y) => placeIn(PLAIN, { x, y });
const codes = (phrases) => phrases.map(({ code }) => code.split('.').at(-1));

/** The maze in a picture, of which there must be no doubt. */
function mazeIn(pixels, corrections?) {
  const { ruled, doubts } = readPixels(pixels, corrections);
  expect(doubts).toEqual([]);
  return essence(ruled.maze);
}

function tiled(rows, size, margin = 0) {
  const edge = (tile) => Math.round(margin + tile * size);
  const pixels = blank(edge(rows[0].length) + margin, edge(rows.length) + margin, WHITE);
  for (const [y, row] of rows.entries()) {
    for (const { index: x } of row.matchAll(/#/g))
      rectangle(pixels, [x, y, x + 1, y + 1].map(edge), BLACK);
  }
  return pixels;
}

test.each(
  Object.entries({
    'thin walls': { wall: 1, outerWall: 1, margin: 8.5 },
    'walls thicker than the corridors': { wall: 10, outerWall: 10, margin: 25 },
    'oblong cells': { across: 24 },
    'a heavy border': { outerWall: 6 },
    'rounded ends': { wall: 4, outerWall: 4, ends: 'round' },
  }),
)('a picture with %s gives its maze of cells', (_, style) => {
  expect(mazeIn(drawMaze(maze, { ...PLAIN, ...style }, DOORS))).toEqual(essence(maze));
});

test('a maze seen at an angle has its route and its projection on the picture', () => {
  const view = { scale: 1.6, degrees: -28, tilt: [0.3, -0.2], table: WHITE };
  const { pixels, map } = viewed(drawMaze(maze, PLAIN, DOORS), view);
  const { ruled, route } = readPixels(pixels);
  const misses = shortestPath(maze).flatMap((cell, step) => {
    const centre = maze.grid.layout.centre(cell);
    const { x, y } = project(map, placeIn(PLAIN, centre));
    const found = [route[step], project(ruled.projection, centre)];
    return found.map((point) => Math.hypot(point.x - x, point.y - y));
  });
  expect(Math.max(...misses)).toBeLessThan(2);
});

test('a gap may take in a corner', () => {
  expect(mazeIn(drawMaze(maze, PLAIN, [...DOORS, { cell: 0, slot: WEST }]))).toEqual(essence(maze));
});

test('without gaps or marks the ends are the corners, with a note', () => {
  const { notes, ruled } = readPixels(drawMaze(maze));
  expect([codes(notes), essence(ruled.maze)]).toEqual([['endsChosen'], essence(maze)]);
});

test('one gap and a room in the middle are the ends', () => {
  const passages = maze.passages.slice();
  for (const cell of [21, 22, 30, 31]) {
    for (const slot of [EAST, SOUTH]) maze.grid.open(passages, cell, slot);
  }
  const { ruled } = readPixels(drawMaze({ ...maze, passages }, PLAIN, [DOORS[0]]));
  expect(ruled.maze.passages).toEqual(passages);
  expect([21, 22, 23, 30, 31, 32, 39, 40]).toContain(ruled.maze.goals[0]);
});

test('ends that someone gives count', () => {
  const read = mazeIn(drawMaze(maze, PLAIN, DOORS), { from: at(4.2, 3.7), to: at(8.5, 0.5) });
  expect([read.start, read.goals]).toEqual([31, [8]]);
});

test.each([
  ['half a wall', 0.5, BLACK],
  ['a wall too faint to be ink', 1, [150, 150, 150]],
])('%s is doubted, not taken for a passage', (_, length, colour) => {
  const pixels = drawMaze(maze, PLAIN, DOORS);
  const cell = shortestPath(maze).find((step, index, path) => path[index + 1] === step + 1);
  const { x, y } = at((cell % 9) + 1, Math.floor(cell / 9));
  rectangle(pixels, [x - 1, y + 1, x + 1, y + 16 * length], colour);
  expect(codes(readPixels(pixels).doubts).join()).toMatch(/unclearWall|noWay/);
});

test.each([
  [{ size: '12x8' }, { paperColour: '#15171c' }],
  [{ size: 16, mask: 'ring' }, {}],
  [{ size: 8, weave: 10, loops: 30 }, { path: null }],
])("the pixels of Clew's own export give the same maze: %o", async (recipe, look) => {
  const own = mazeOf(recipe);
  const png = toPng(own, { cellPixels: 24, path: shortestPath(own), ...look });
  expect(mazeIn(await decodePicture(png))).toEqual(essence(own));
});

test('hexagons are not taken for bricks', async () => {
  const png = toPng(mazeOf({ shape: 'hex', size: 8 }), { cellPixels: 24 });
  expect(readPixels(await decodePicture(png)).ruled).toBeUndefined();
});

const TILES = toText(maze, { style: 'tiles' }).replaceAll(/[SE]/g, ' ').trimEnd().split('\n');
TILES[0] = `# ${'#'.repeat(17)}`;
TILES[14] = `${'#'.repeat(17)} #`;

test.each(
  Object.entries({
    'a pixel each': () => tiled(TILES, 1),
    'large, in a margin': () => tiled(TILES, 7, 5),
    'of no whole size': () => tiled(TILES, 4.6, 3),
    blurred: () => blurred(tiled(TILES, 8.3, 20), 2),
    'white on black': () => inverted(tiled(TILES, 3, 6)),
  }),
)('tiles stay tiles: %s', (_, draw) => {
  expect(mazeIn(draw())).toEqual(essence(parseMaze(TILES.join('\n'))));
});

test('obstacles without a frame stay tiles, and a touch adds one', () => {
  const rows = ['      ', ' #    ', '    # ', '    # ', '      '];
  const touches = [{ makes: 'wall', points: [{ x: 10, y: 10 }], radius: 1 }];
  const floor = (lines) => lines.join('').replaceAll(' ', '1').replaceAll('#', '0');
  expect(mazeIn(tiled(rows, 4)).mask).toBe(floor(rows));
  expect(mazeIn(tiled(rows, 4), { touches }).mask).toBe(floor(rows.with(2, '  # # ')));
});
