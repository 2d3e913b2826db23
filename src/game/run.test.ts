import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EAST, NORTH, SOUTH, WEST } from '../core/grid/square.ts';
import { Random } from '../core/random.ts';
import { Mark } from '../core/trace/board.ts';
import { Run } from './run.ts';
import { drawn, mazeOf, VARIETIES, walk } from './testing.ts';

//  0 ─ 1 ─ 2
//      │   │
//  3 ─ 4   5
const fork = drawn(3, 2, 5, [0, 1, 2, 5], [1, 4, 3]);
const ring = drawn(3, 2, 5, [0, 1, 4, 3, 0]);
const marked = (run, mark) => [0, 1, 2, 3, 4, 5].filter((cell) => run.board.mark(cell) === mark);

test('walls and the border block, and cost no move', () => {
  const run = new Run(fork);
  expect([NORTH, SOUTH, WEST].map((slot) => run.move(slot, 0))).toEqual([false, false, false]);
  expect(run).toMatchObject({ cell: 0, moves: [] });
});

test('going back reels the thread in, and leaves the branch marked', () => {
  const run = walk(new Run(fork), [1, 4, 3, 4, 1, 2]);
  expect(marked(run, Mark.Thread)).toEqual([0, 1, 2]);
  expect(marked(run, Mark.Abandoned)).toEqual([3, 4]);
});

test('meeting the thread reels in the whole loop', () => {
  expect(marked(walk(new Run(ring), [1, 4, 3, 0]), Mark.Thread)).toEqual([0]);
});

test('a dash turns corners, and stops at a junction, a dead end or the goal', () => {
  const run = new Run(fork);
  const stops = [EAST, SOUTH, EAST, EAST].map((slot) => run.dash(slot, 0) && run.cell);
  expect(stops).toEqual([1, 3, 1, 5]);
  expect(run.won).toBe(true);
});

test('a dash round a ring stops where it began', () => {
  const run = new Run(ring);
  run.dash(EAST, 0);
  expect(run.moves).toHaveLength(4);
});

test('undone steps count as walking back does, and only moves made can be undone', () => {
  const run = walk(new Run(fork), [1, 4, 3, 4]);
  const cells = [1, 2, 3, 4, 5].map((time) => run.undo(time) && run.cell);
  expect(cells).toEqual([3, 4, 1, 0, false]);
  expect(run.moves).toHaveLength(8);
  expect(marked(run, Mark.Abandoned)).toEqual([1, 3, 4]);
});

test('a won run takes no move and no undo', () => {
  const run = walk(new Run(fork), [1, 2, 5]);
  expect([run.move(NORTH, 0), run.undo(0), run.cell]).toEqual([false, false, 5]);
});

test('stored moves replay up to the first that meets a wall', () => {
  const moves = [EAST, NORTH, EAST].map((slot) => ({ slot, time: 0 }));
  expect(new Run(fork, moves).cell).toBe(1);
});

test.each(VARIETIES)('any moves and undos leave what replaying them does: %o', (variety) => {
  const maze = mazeOf({ ...variety, openings: 40 });
  const actions = fc.array(fc.option(fc.nat(5)), { minLength: 60, maxLength: 200 });
  const property = fc.property(actions, (slots) => {
    const run = new Run(maze);
    for (const slot of slots) {
      if (slot === null) run.undo(0);
      else run.move(slot, 0);
    }
    const replayed = new Run(maze, run.moves);
    for (const each of [run, replayed]) each.undo(0);
    expect([run.cell, run.board.cells]).toEqual([replayed.cell, replayed.board.cells]);
  });
  fc.assert(property, { seed: 2, numRuns: 30 });
});

test.each(['none', 'keys', 'ice'])(
  'visits are counted as in the route, under rules %s',
  (rules) => {
    const run = new Run(mazeOf({ size: 6, rules }));
    const random = new Random(rules, 'walk');
    for (let time = 0; time < 200; time++) {
      if (random.chance(20)) run.undo(time);
      else run.move(random.below(4), time);
    }
    const cells = [...Array(36).keys()];
    expect(cells.map((cell) => run.visitsTo(cell))).toEqual(
      cells.map((cell) => run.route.filter((each) => each === cell).length),
    );
  },
);
