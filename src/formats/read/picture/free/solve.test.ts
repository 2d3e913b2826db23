import { describe, expect, test } from 'vitest';
import { shortestPath } from '../../../../core/distances.ts';
import { between } from '../../../../core/grid/geometry.ts';
import { Random } from '../../../../core/random.ts';
import { mazeOf } from '../../../../core/testing.ts';
import { apart, dotAt, times } from '../../../masks/mask.ts';
import { see } from '../ink/see.ts';
import { retouched } from '../ink/touches.ts';
import { readPixels } from '../read.ts';
import { blank, caption, line, rectangle } from '../testing/canvas.ts';
import { noisy } from '../testing/spoil.ts';
import { solveFreely } from './solve.ts';
import { drawn, followsSolution, freeSpecimen } from './testing.ts';

const [BLACK, WHITE] = [0, 255].map((value) => [value, value, value]);
const read = (pixels, given = {}) => {
  const { sight } = see(pixels)(given.from);
  return solveFreely(given.touches ? retouched(sight, given.touches) : sight, given);
};
const doubtsOf = ({ doubts }) => doubts.map(({ code }) => code);
const valueAt = (bitmap, point) => bitmap.dots[dotAt(bitmap, times(point, 1 / bitmap.scale))];

test.each(Array.from({ length: 8 }, (_, seed) => seed))('spoiled maze %i is solved', (seed) => {
  const { maze, pixels, unplace, label } = freeSpecimen(seed);
  const { route, walls, doubts } = read(pixels);
  expect(doubts, label).toEqual([]);
  expect(followsSolution(route, maze, unplace), label).toBe(true);
  const along = route.slice(1).flatMap((to, at) => [to, between(route[at], to, 0.5)]);
  expect(along.filter((point) => valueAt(walls, point))).toEqual([]);
});

describe('a small maze', () => {
  const maze = mazeOf({ seed: 'ink', size: '7x6', algo: 'dfs' });
  const { layout } = maze.grid;
  const solution = shortestPath(maze);
  const fresh = (style = {}) => drawn(maze, { unit: 30, ...style });
  const { place, unplace } = fresh();
  const at = (cell) => place(layout.centre(cell));
  const isSolved = (reading) => reading.route && followsSolution(reading.route, maze, unplace);
  const across = (one, other, half) => {
    const [from, to] = [at(one), at(other)];
    const { x, y } = between(from, to, 0.5);
    return [-half, half].map((by) => (from.x === to.x ? { x: x + by, y } : { x, y: y + by }));
  };

  test('floods from the start to the goal', () => {
    const { flood } = read(fresh().pixels);
    const arrivals = solution.map((cell) => valueAt(flood, at(cell)));
    expect(arrivals[0]).toBeGreaterThan(0);
    expect(arrivals).toEqual(arrivals.toSorted((one, other) => one - other));
    expect(arrivals.at(-1)).toBeGreaterThan(240);
  });

  test('is not left through a break in a wall, nor cut short through one', () => {
    const { pixels } = fresh();
    for (const [step, cell] of solution.entries()) {
      const later = solution.slice(step + 2).filter((other) => layout.distance(cell, other) === 1);
      for (const other of later) line(pixels, at(cell), at(other), 5, WHITE);
    }
    line(pixels, at(14), place({ x: -0.5, y: 2.5 }), 5, WHITE);
    expect(isSolved(read(pixels))).toBe(true);
  });

  test('that is blocked has no way round the outside, until the smudge is erased', () => {
    const { pixels } = fresh();
    line(pixels, ...across(solution[8], solution[9], 15), 2, BLACK);
    expect(read(pixels)).toMatchObject({ route: null, doubts: [] });
    line(pixels, ...across(solution[8], solution[9], 10), 9, BLACK);
    const blocked = read(pixels);
    expect([blocked.route, doubtsOf(blocked)]).toEqual([null, ['seeing.noWay']]);
    const erase = (radius) => [
      { makes: 'floor', points: [at(solution[8]), at(solution[9])], radius },
    ];
    expect(isSolved(read(pixels, { touches: erase(12) }))).toBe(true);
    expect(doubtsOf(read(pixels, { touches: erase(2) }))).toContain('seeing.narrowWay');
  });

  test('with a third gap is doubted, until that is closed', () => {
    const { pixels } = fresh();
    const points = [2.1, 2.9].map((y) => place({ x: 0, y }));
    line(pixels, ...points, 6, WHITE);
    expect(doubtsOf(read(pixels))).toEqual(['seeing.manyGaps']);
    const mended = read(pixels, { touches: [{ makes: 'wall', points, radius: 3 }] });
    expect([isSolved(mended), mended.doubts]).toEqual([true, []]);
  });

  test('is entered by the gap that a given end lies outside', () => {
    const reading = read(fresh().pixels, { from: place({ x: 7.8, y: 5.5 }) });
    expect(isSolved(reading)).toBe(true);
    expect(apart(reading.to, at(maze.start))).toBeLessThan(20);
  });

  test('has black blobs for ends, though they touch its walls', () => {
    const { pixels } = fresh({ marked: true });
    const ends = [solution[3], solution[12]];
    for (const cell of [maze.start, maze.goals[0]]) line(pixels, at(cell), at(cell), 22, WHITE);
    expect(read(pixels).from).toBeUndefined();
    for (const cell of ends) line(pixels, at(cell), at(cell), 28, BLACK);
    const { from, to, route } = read(pixels);
    for (const cell of ends)
      expect(Math.min(apart(from, at(cell)), apart(to, at(cell)))).toBeLessThan(6);
    expect(route).not.toBeNull();
  });

  test('is seen through a drawn solution, a watermark and a frame', () => {
    const { pixels } = fresh();
    solution
      .slice(1)
      .forEach((cell, step) => line(pixels, at(solution[step]), at(cell), 8, [230, 30, 30]));
    caption(pixels, { x: 60, y: 130 }, 70, 4, [0, 0, 0, 0.22], new Random('a', 'mark'));
    const corners = [
      [-0.6, -0.6],
      [7.6, -0.6],
      [7.6, 6.6],
      [-0.6, 6.6],
    ].map(([x, y]) => place({ x, y }));
    corners.forEach((corner, side) => line(pixels, corner, corners.at(side - 1), 2, BLACK));
    const reading = read(pixels);
    expect([isSolved(reading), reading.doubts]).toEqual([true, []]);
  });

  test('is seen in white on nothing', () => {
    const { pixels } = fresh();
    const data = pixels.data.map((_, byte) => (byte % 4 < 3 ? 255 : 255 - pixels.data[byte - 1]));
    expect(isSolved(read({ ...pixels, data }))).toBe(true);
  });

  test('twice on a sheet is doubted, until the start picks one', () => {
    const { pixels } = fresh();
    const data = new Uint8Array([...pixels.data, ...pixels.data]);
    const sheet = { ...pixels, height: 2 * pixels.height, data };
    expect(doubtsOf(readPixels(sheet))).toEqual(['seeing.severalMazes']);
    const { x, y } = at(maze.start);
    const { to, doubts } = readPixels(sheet, { from: { x, y: y + pixels.height } });
    expect([to.y > pixels.height, doubts]).toEqual([true, []]);
  });
});

test.each(['blank', 'text', 'noise', 'code'])('%s holds no maze', (kind) => {
  const random = new Random(kind, 'picture');
  let pixels = blank(170, 170, kind === 'noise' ? [128, 128, 128] : WHITE);
  if (kind === 'noise') pixels = noisy(pixels, 120, random);
  for (let y = 10; y < 160; y += 5) {
    if (kind === 'text' && y % 20 === 10) caption(pixels, { x: 5, y }, 14, 12, BLACK, random);
    for (let x = 10; kind === 'code' && x < 160; x += 5) {
      if (random.chance(50)) rectangle(pixels, [x, y, x + 5, y + 5], BLACK);
    }
  }
  expect(() => read(pixels)).toThrow(
    expect.objectContaining({ phrase: { code: 'seeing.noMaze', values: [] } }),
  );
});
