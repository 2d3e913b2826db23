import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPlan } from '../core/grid/crossings.ts';
import { Grid } from '../core/grid/grid.ts';
import { hasSlot, slotsOf } from '../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../core/grid/square.ts';
import { passageCount } from '../core/testing.ts';
import { applyEdits, survey } from './edits.ts';
import { drawn, mazeOf, SHAPES, VARIETIES } from '../game/testing.ts';

function tiles(...rows) {
  const signs = rows.join('');
  const mask = Uint8Array.from(signs, (sign) => Number(sign !== '#'));
  const plan = { shape: 'square', columns: rows[0].length, rows: rows.length, mask, solid: true };
  const grid = new Grid(plan);
  const [start, goal] = [signs.indexOf('S'), signs.indexOf('E')];
  return { grid, passages: grid.openField(), start, goals: [goal] };
}

function expectValid({ grid, passages, start, goals }) {
  checkPlan(grid.plan);
  const ends = [start, ...goals];
  expect(goals.length).toBeGreaterThan(0);
  expect(new Set(ends.filter((cell) => grid.has(cell))).size).toBe(ends.length);
  const twoWay = (cell, slot) =>
    hasSlot(grid.around(cell), slot) &&
    hasSlot(passages[grid.neighbour(cell, slot)], grid.back(cell, slot));
  expect(passages.every((set, cell) => slotsOf(set).every((slot) => twoWay(cell, slot)))).toBe(
    true,
  );
  if (grid.plan.solid) expect(passages).toEqual(grid.openField());
}

const rooms = tiles('#######', '#S #  #', '####E##', '#######', '## ####', '#######');

describe.each([
  ...VARIETIES.map((variety) => [variety, mazeOf({ ...variety, size: 7 })]),
  ['tiles', rooms],
])('any edits on %o', (_, maze) => {
  const cell = fc.integer({ min: -1, max: maze.grid.size });
  const kinds = ['open', 'close', 'close', 'include', 'exclude', 'exclude', 'move-start'];
  const does = fc.constantFrom(...kinds, 'add-goal', 'remove-goal', 'move-goal');
  const edit = fc.oneof(
    { weight: 30, arbitrary: fc.record({ does, cell, from: cell, slot: fc.nat(6) }) },
    { weight: 1, arbitrary: fc.record({ does: fc.constantFrom('blank', 'connect') }) },
  );
  const check = (holds) =>
    fc.assert(fc.property(fc.array(edit, { maxLength: 60, size: 'max' }), holds), {
      seed: 7,
      numRuns: 30,
    });

  test('give the same maze or a valid one without a recipe, and leave the original alone', () => {
    const before = structuredClone([maze.passages, maze.grid.plan, maze.goals]);
    check((edits) => {
      const edited = applyEdits(maze, edits);
      expectValid(edited);
      if (edited !== maze) expect(edited.recipe).toBeUndefined();
    });
    expect([maze.passages, maze.grid.plan, maze.goals]).toEqual(before);
  });

  test('do the same in a batch as one by one', () => {
    const essence = ({ grid, ...rest }) => ({ ...rest, field: grid.openField() });
    check((edits) => {
      const singly = edits.reduce((each, one) => applyEdits(each, [one]), maze);
      expect(essence(applyEdits(singly, []))).toEqual(essence(applyEdits(maze, edits)));
    });
  });

  test('can be connected again', () => {
    check((edits) => {
      const connected = applyEdits(maze, [...edits, { does: 'connect' }]);
      expectValid(connected);
      expect(survey(connected).unreachable).toHaveLength(0);
    });
  });
});

test('a closed wall cuts cells off, and the survey says which', () => {
  const maze = drawn(4, 1, 2, [0, 1, 2, 3]);
  expect(survey(maze)).toMatchObject({ solvable: true, path: [0, 1, 2], moves: 2 });
  const cut = applyEdits(maze, [{ does: 'close', cell: 2, slot: WEST }]);
  const unreachable = Int32Array.of(2, 3);
  expect(survey(cut)).toEqual({ solvable: false, path: null, moves: null, unreachable });
  expect(cut.grid).toBe(maze.grid);
});

test('the ends move, but are never lost or stacked', () => {
  const edited = applyEdits(drawn(5, 1, 4, [0, 1, 2, 3, 4]), [
    { does: 'remove-goal', cell: 4 },
    { does: 'exclude', cell: 4 },
    { does: 'move-start', cell: 4 },
    { does: 'move-start', cell: 1 },
    { does: 'add-goal', cell: 0 },
    { does: 'move-goal', from: 4, cell: 3 },
  ]);
  expect(edited).toMatchObject({ start: 1, goals: [3, 0] });
  expect(survey(edited).moves).toBe(1);
});

test.each(SHAPES)('connecting walled-in cells takes one opening fewer than cells: %s', (shape) => {
  const maze = mazeOf({ shape, size: 6 });
  const shut = { ...maze, passages: new Uint8Array(maze.grid.size) };
  expect(passageCount(applyEdits(shut, [{ does: 'connect' }]))).toBe(maze.grid.size - 1);
  expect(applyEdits(maze, [{ does: 'connect' }]).passages).toEqual(maze.passages);
});

test('tiles are painted, dug through by the shortest way, and cleared inside their border', () => {
  expect(survey(applyEdits(rooms, [{ does: 'include', cell: 10 }])).moves).toBe(4);
  expect(applyEdits(rooms, [{ does: 'connect' }]).grid.cellCount).toBe(rooms.grid.cellCount + 3);
  expect(applyEdits(rooms, [{ does: 'blank' }]).grid.cellCount).toBe(5 * 4);
});

test('a wall drawn at a crossing turns it into a junction', () => {
  const crossings = Uint8Array.of(0, 0, 0, 0, 1 + NORTH, 0, 0, 0, 0);
  const grid = new Grid({ shape: 'square', columns: 3, rows: 3, crossings });
  const woven = { grid, passages: grid.openField(), start: 0, goals: [8] };
  const edited = applyEdits(woven, [{ does: 'close', cell: 1, slot: SOUTH }]);
  expect(edited.grid.plan.crossings).toBeUndefined();
  expect(slotsOf(edited.passages[4])).toEqual([EAST, SOUTH, WEST]);
});
