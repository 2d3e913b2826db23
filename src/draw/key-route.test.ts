import { expect, test } from 'vitest';
import { shortestPath } from '../core/distances.ts';
import { mazeOf } from '../core/testing.ts';
import { drawKeyRoute, keysAlong } from './key-route.ts';
import { themes } from './themes.ts';

const maze = mazeOf({ seed: 'fox', rules: 'keys', size: 12 });
const path = shortestPath(maze);

test('a key is numbered when it is first reached, and only then', () => {
  const [a, b, c] = maze.puzzle.pieces.filter(({ kind }) => kind === 'key').map(({ cell }) => cell);
  expect(keysAlong(maze, [maze.start, c, a, c, b, a])).toEqual([c, a, b]);
});

test('all passes through a door lie on one line', () => {
  const ends = new Set();
  const pen = { moveTo() {}, quadraticCurveTo: (...curve) => ends.add(curve.slice(2).join()) };
  drawKeyRoute({ fill() {}, stroke: (_, trace) => trace(pen) }, maze, themes.light, path);
  const doors = new Set(
    path.slice(1).map((cell, at) => [cell, path[at]].sort((a, b) => a - b).join()),
  );
  expect(doors.size).toBeLessThan(path.length - 1);
  expect(ends.size).toBe(doors.size + 1);
});
