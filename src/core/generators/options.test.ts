import { describe, expect, test } from 'vitest';
import { Grid } from '../grid/grid.ts';
import { hasSlot } from '../grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../grid/square.ts';
import { Random } from '../random.ts';
import { assertPerfect, deadEndCount, mazeOf, passageCount } from '../testing.ts';
import { Boxes } from './regions/boxes.ts';
import { divide } from './division.ts';
import { Patches } from './regions/patches.ts';

const SIDE = 24;
const PLACES = Array.from({ length: SIDE }, (_, place) => place);
const square = (recipe) => mazeOf({ size: SIDE, ...recipe });

/** For each line between two columns, or two rows: how many passages cross it. */
function doorsAcross({ passages }) {
  const count = (slot, cellAt) =>
    PLACES.slice(0, -1).map(
      (line) => PLACES.filter((along) => hasSlot(passages[cellAt(line, along)], slot)).length,
    );
  return {
    upright: count(EAST, (column, row) => row * SIDE + column),
    level: count(SOUTH, (row, column) => row * SIDE + column),
  };
}

function straightCells({ passages }) {
  const both = (open, one, other) => open === (1 << one) + (1 << other);
  return passages.filter((open) => both(open, NORTH, SOUTH) || both(open, EAST, WEST)).length;
}

describe('dfs', () => {
  test('keeps straighter with straightness', () => {
    expect(straightCells(square({ straightness: 90 }))).toBeGreaterThan(
      2 * straightCells(square()),
    );
  });

  test('unshuffled, carves little but parallel corridors', () => {
    expect(straightCells(square({ shuffle: 'off' }))).toBeGreaterThan(0.75 * SIDE * SIDE);
  });
});

test('growing-tree goes from few dead ends to many with its mix', () => {
  const [newest, mixed, random] = [0, 50, 100].map((mix) =>
    deadEndCount(square({ algo: 'growing-tree', mix })),
  );
  expect(newest).toBeLessThan(mixed);
  expect(mixed).toBeLessThan(random);
});

test('hunt-and-kill goes back for cells that an outline hid from its hunt', () => {
  for (let seed = 0; seed < 50; seed++) {
    assertPerfect(
      mazeOf({ seed, algo: 'hunt-and-kill', shape: 'triangle', mask: 'heart', size: 30 }),
    );
  }
});

describe('division', () => {
  const MIDDLE = SIDE / 2 - 1;
  const seeds = PLACES.map(String);
  const firstCuts = (recipe) =>
    seeds.map((seed) => {
      const { upright, level } = doorsAcross(
        square({ seed, algo: 'division', room: SIDE - 1, ...recipe }),
      );
      return [upright.indexOf(1), level.indexOf(1)];
    });
  const offCentre = (recipe) =>
    firstCuts(recipe).reduce((sum, lines) => sum + Math.abs(Math.max(...lines) - MIDDLE), 0);

  test('first raises one straight wall with one door', () => {
    for (const lines of firstCuts()) expect(Math.max(...lines)).toBeGreaterThanOrEqual(0);
  });

  test('cuts through the centre when it may not stray', () => {
    expect(offCentre({ stray: 0 })).toBe(0);
  });

  test('cuts nearer the edges when pulled', () => {
    expect(offCentre({ edges: 100 })).toBeGreaterThan(1.25 * offCentre());
  });

  test('leaves doors in three arms of a cross', () => {
    const { upright, level } = doorsAcross(square({ algo: 'division', cut: 'cross', stray: 0 }));
    expect(upright[MIDDLE] + level[MIDDLE]).toBe(3);
  });

  test('leaves rooms open', () => {
    const rooms = square({ algo: 'division', stray: 0, room: 6 });
    expect(passageCount(rooms)).toBe(16 * (2 * 6 * 5) + 15);
  });

  test.each([
    ['square', 'line'],
    ['square', 'cross'],
    ['hex', 'line'],
    ['hex', 'cross'],
  ])('gives one maze from boxes and from patches, on %s with a %s', (shape, cut) => {
    const grid = new Grid({ shape, columns: 31, rows: 18 });
    const [boxed, patched] = [Boxes, Patches].map((Kind) => {
      const carving = { grid, passages: grid.openField(), random: new Random('a', 'b') };
      divide(carving, new Kind(grid), 1, { cut, stray: 100, edges: 0 });
      return carving.passages;
    });
    expect(boxed).toEqual(patched);
  });
});

test('hybrid carves its chambers with the inner algorithm', () => {
  const deadEnds = (inner) => deadEndCount(square({ algo: 'hybrid', chamber: 12, inner }));
  expect(deadEnds('prim')).toBeGreaterThan(2 * deadEnds('dfs'));
});

test('tiled makes equal blocks, and joins them with as few doors as it can', () => {
  const { upright, level } = doorsAcross(square({ algo: 'tiled', block: 9 }));
  expect(upright[7] + upright[15] + level[7] + level[15]).toBe(3 * 3 - 1);
});
