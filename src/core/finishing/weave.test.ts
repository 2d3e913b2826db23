import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generators } from '../generators/table.ts';
import { checkPlan } from '../grid/crossings.ts';
import { hasSlot } from '../grid/slots.ts';
import { EAST, SOUTH } from '../grid/square.ts';
import { Random } from '../random.ts';
import { gridFor } from '../recipe-grid.ts';
import { readRecipe } from '../recipe.ts';
import { assertConnected, assertPerfect, passageCount } from '../testing.ts';
import { finishCrossings } from './weave.ts';

/** A depth-first maze on a woven grid, with its crossings not yet finished. */
function carved(input) {
  const recipe = readRecipe({ seed: 'test', ...input });
  const grid = gridFor(recipe);
  const cells = grid.cellsIn(grid.bounds);
  const carving = {
    grid,
    passages: new Uint8Array(grid.size),
    random: new Random(recipe.seed, 'carving'),
  };
  generators.dfs.carve(carving, { straightness: 0, shuffle: 'on' });
  return { ...carving, start: cells[0], goals: [cells.at(-1)] };
}

const crossingsOf = ({ grid }) =>
  grid.cellsIn(grid.bounds).filter((cell) => grid.plan.crossings[cell]);

test('every crossing ends up open straight over and straight under, in a perfect maze', () => {
  const inputs = fc.record({
    seed: fc.nat(),
    size: fc.integer({ min: 8, max: 30 }),
    weave: fc.constantFrom(10, 50, 100),
    mask: fc.constantFrom('', 'ring', 'star', 'butterfly'),
  });
  const property = fc.property(inputs, (input) => {
    const maze = carved(input);
    const { grid, passages } = maze;
    checkPlan(grid.plan);
    finishCrossings(maze);
    assertPerfect(maze);
    const leads = (from, to) => hasSlot(passages[from], grid.slotTo(from, to));
    return crossingsOf(maze).every((cell) => {
      const [over, under] = leads(cell, cell + 1) ? [1, input.size] : [input.size, 1];
      const bridge = leads(cell, cell - over) && leads(cell, cell + over);
      return bridge && leads(cell - under, cell + under) && !leads(cell, cell + under);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('more weave gives more crossings', () => {
  const [few, some, many] = [10, 40, 100].map((weave) => crossingsOf(carved({ size: 50, weave })));
  expect(some.length).toBeGreaterThan(2 * few.length);
  expect(many.length).toBeGreaterThan(1.3 * some.length);
});

test('a maze with rooms keeps as many loops as it had', () => {
  const maze = carved({ size: 20, weave: 60 });
  for (let cell = 0; cell < 100; cell++) {
    if (hasSlot(maze.grid.around(cell), EAST)) maze.grid.open(maze.passages, cell, EAST);
  }
  const before = passageCount(maze);
  finishCrossings(maze);
  assertConnected(maze);
  expect(before).toBeGreaterThan(maze.grid.cellCount);
  expect(passageCount(maze)).toBe(before);
});

test('passages are closed all over the maze, and of both directions alike', () => {
  const maze = carved({ size: 200, weave: 5 });
  const before = maze.passages.slice();
  finishCrossings(maze);
  const closed = (slot) =>
    [...before.keys()].filter((cell) => hasSlot(before[cell] & ~maze.passages[cell], slot));
  const all = [...closed(EAST), ...closed(SOUTH)];
  const upper = all.filter((cell) => cell < 200 * 100);
  const left = all.filter((cell) => cell % 200 < 100);
  for (const half of [upper, left, closed(EAST)]) {
    expect(Math.abs(half.length / all.length - 0.5)).toBeLessThan(0.08);
  }
});

const cells = (values, rest = 0) =>
  Uint8Array.from({ length: 16 }, (_, cell) => values[cell] ?? rest);

test.each([
  [{ mask: new Uint8Array(15) }, /mask must have 16 cells/],
  [{ mask: cells({ 3: 2 }, 1) }, /only 0 and 1/],
  [{ crossings: new Uint8Array(17) }, /crossings must have 16 cells/],
  [{ crossings: cells({ 5: 3 }) }, /only 0, 1 and 2/],
  ...[1, 4, 7, 13].map((cell) => [{ crossings: cells({ [cell]: 1 }) }, /plain cell on each side/]),
  [{ crossings: cells({ 5: 1, 6: 2 }) }, /plain cell on each side/],
  [{ crossings: cells({ 5: 1 }), mask: cells({ 9: 0 }, 1) }, /plain cell on each side/],
  [{ crossings: cells({ 5: 1 }), mask: cells({ 5: 0 }, 1) }, /plain cell on each side/],
  [{ crossings: cells({ 5: 1 }), shape: 'hex' }, /need square cells/],
  [{ solid: true, shape: 'triangle' }, /need square cells/],
  [{ shape: 'circle', columns: 2, rows: 2, mask: new Uint8Array(7) }, /cannot have a mask/],
])('bad plan %# from a file is refused', (plan, message) => {
  const whole = Object.assign({ shape: 'square', columns: 4, rows: 4 }, plan);
  expect(() => checkPlan(whole)).toThrow(message);
});
