import { expect, test } from 'vitest';
import { solveMaze } from '../core/solve.ts';
import { mazeOf } from '../core/testing.ts';
import { pathBoard } from '../core/trace/path-board.ts';
import { drawOverview } from './overview.ts';
import { themes } from './themes.ts';

const { light } = themes;
const maze = mazeOf({ seed: 'afar', size: 300, algo: 'prim' });
const { path } = solveMaze(maze);
const scene = { maze, board: pathBoard(maze, path) };

function coloursOf(drawn, scale, area) {
  const bytes = drawOverview(drawn, light, area, scale);
  const width = area.right - area.left;
  return (x, y) => {
    const at = 4 * ((Math.floor(y) - area.top) * width + Math.floor(x) - area.left);
    return `#${Array.from(bytes.subarray(at, at + 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  };
}
const square = (side) => ({ left: 0, top: 0, right: side, bottom: side });

test.each([0.1, 0.7, 3])('no cell of the path is dropped at %d pixels a cell', (scale) => {
  const colourAt = coloursOf(scene, scale, square(Math.ceil(300 * scale)));
  const shown = path
    .map((cell) => maze.grid.layout.centre(cell))
    .map(({ x, y }) => colourAt(x * scale, y * scale));
  expect(new Set(shown)).toEqual(new Set([light.thread]));
});

test('a part comes out as it does in the whole', () => {
  const whole = coloursOf(scene, 0.3, square(90));
  const part = coloursOf(scene, 0.3, { left: 31, top: 17, right: 70, bottom: 60 });
  for (let y = 17; y < 60; y++) for (let x = 31; x < 70; x++) expect(part(x, y)).toBe(whole(x, y));
});

test('a long wall shows as a line, though it is far thinner than a pixel', () => {
  const field = mazeOf({ seed: 'afar', size: 800, algo: 'division', stray: 0, cut: 'cross' });
  const colourAt = coloursOf({ maze: field, board: pathBoard(field, []) }, 0.125, square(100));
  const brightness = (y) =>
    Array.from({ length: 100 }, (_, x) => parseInt(colourAt(x, y).slice(1, 3), 16)).reduce(
      (a, b) => a + b,
    );
  const rows = Array.from({ length: 100 }, (_, y) => brightness(y));
  expect(rows[50]).toBeLessThan(0.8 * rows.toSorted((a, b) => a - b)[50]);
});

test.each([0.3, 3])('fog hides every wall at %d pixels a cell', (scale) => {
  const fogged = { maze, board: pathBoard(maze, []), fog: new Uint8Array(maze.grid.size) };
  const colourAt = coloursOf(fogged, scale, square(60));
  const shown = Array.from({ length: 3600 }, (_, at) => colourAt(at % 60, at / 60));
  expect(new Set(shown)).toEqual(new Set([light.rock]));
});
