import { expect, test } from 'vitest';
import { Grid } from '../core/grid/grid.ts';
import { EAST, NORTH, SOUTH } from '../core/grid/square.ts';
import { themes } from './themes.ts';
import { bendsAlong, traceBends } from './thread.ts';
import { drawWalls } from './walls.ts';

/** The strokes that a pen makes without lifting, each as the points that it passes. */
function strokesOf(trace) {
  const strokes = [];
  const reach = (x, y) => strokes.at(-1).push([x, y]);
  trace({
    moveTo: (x, y) => strokes.push([[x, y]]),
    lineTo: reach,
    quadraticCurveTo: (_x, _y, x, y) => reach(x, y),
    arc: (x, y, radius, _, to) => reach(x + radius * Math.cos(to), y + radius * Math.sin(to)),
    closePath() {},
  });
  return strokes;
}

function drawn(grid, passages, box) {
  const [lines, fills] = [[], []];
  const surface = {
    stroke: (_, trace) => lines.push(...strokesOf(trace)),
    fill: (_, trace) => fills.push(...strokesOf(trace)),
  };
  const look = { theme: themes.light, wall: 0.1 };
  drawWalls(surface, { grid, passages }, grid.cellsIn(grid.bounds), look, box);
  return { lines, fills };
}

test.each([
  ['square', 12],
  ['hex', 19],
  ['triangle', 9],
  ['circle', 18],
])('each wall of a closed %s grid is drawn once', (shape, walls) => {
  const grid = new Grid({ shape, columns: 2, rows: 2 });
  expect(drawn(grid, new Uint8Array(grid.size)).lines).toHaveLength(walls);
});

const crossings = Uint8Array.from({ length: 9 }, (_, cell) => (cell === 4 ? 1 + NORTH : 0));
const woven = new Grid({ shape: 'square', columns: 3, rows: 3, crossings });

/** The heights at which lines cross the middle column, within the crossing. */
const acrossTunnel = (passages) =>
  drawn(woven, passages)
    .lines.filter(([[from, y], [to]]) => (from - 1.5) * (to - 1.5) < 0 && y >= 1 && y <= 2)
    .map(([[, y]]) => y);

test('a bridge has two rails, and leaves the mouths of its tunnel open', () => {
  const passages = new Uint8Array(9);
  expect(new Set(acrossTunnel(passages))).toEqual(new Set([1, 2]));
  woven.open(passages, 4, EAST);
  expect(new Set(acrossTunnel(passages))).toEqual(new Set([1, 2]));
  woven.open(passages, 1, SOUTH);
  expect(acrossTunnel(passages).map((y) => y > 1 && y < 2)).toEqual([true, true]);
});

test('the thread runs over a bridge whole, and is hidden under it', () => {
  expect(strokesOf((pen) => traceBends(pen, bendsAlong(woven, [3, 4, 5])))).toHaveLength(1);
  const [before, after] = strokesOf((pen) => traceBends(pen, bendsAlong(woven, [1, 7])));
  expect([before.at(-1), after[0]].flat()).toEqual([1.5, 1, 1.5, 2]);
});

test('a maze of tiles is drawn as blocks, as far as they touch the box', () => {
  const mask = Uint8Array.of(0, 0, 1, 0, 1, 1, 1, 1);
  const grid = new Grid({ shape: 'square', columns: 4, rows: 2, mask, solid: true });
  const { lines, fills } = drawn(grid, grid.openField());
  expect(lines).toEqual([]);
  expect(fills.map((corners) => [corners[0], corners[2]].join(' '))).toEqual([
    '0,0 2,1',
    '3,0 4,1',
  ]);
  const box = { left: 2.5, top: 0, right: 4, bottom: 2 };
  expect(drawn(grid, grid.openField(), box).fills).toHaveLength(1);
});
