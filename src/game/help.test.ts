import { describe, expect, test } from 'vitest';
import { slotsOf } from '../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../core/grid/square.ts';
import { solveMaze } from '../core/solve.ts';
import { applyEdits } from '../editor/edits.ts';
import { drawn, mazeOf, SHAPES, VARIETIES, walk, wander } from './testing.ts';
import { Ghost } from './ghost.ts';
import { shortestWin } from '../core/distances.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';
import { Run } from './run.ts';
import { inSight } from './sight.ts';
import { dragTowards, walkBack } from './walk.ts';

//  0 ─ 1 ─ 2 ─ 3
//  │   │       │
//  4   5 ─ 6   7
//          │   │
//  8 ─ 9 ─ 10  11
const CORRIDORS = [
  [4, 0, 1, 2, 3, 7, 11],
  [1, 5, 6, 10, 9, 8],
];
const maze = drawn(4, 3, 11, ...CORRIDORS);
const looped = drawn(4, 3, 11, ...CORRIDORS, [4, 8]);

describe('hint', () => {
  test('leads out of a wrong turn, and stops at the goal', () => {
    expect(hint(maze, [6]).line.slice(0, 4)).toEqual([6, 5, 1, 2]);
    expect(hint(maze, [3])).toEqual({ undo: 0, line: [3, 7, 11] });
  });

  test('is empty where there is no way', () => {
    expect(hint(drawn(3, 1, 2, [0, 1]), [0])).toBeUndefined();
  });
});

describe('review', () => {
  test('finds the costliest of several wrong turns', () => {
    const cells = [4, 0, 1, 5, 6, 10, 6, 5, 1, 2, 3, 7, 11];
    expect(review(maze, walk(new Run(maze), cells).moves)).toMatchObject({
      route: [0, ...cells],
      shortest: [0, 1, 2, 3, 7, 11],
      costliest: { at: 1, cells: [5, 6, 10], movesLost: 6 },
      explored: 10,
    });
  });

  test('counts the long way round a loop as a wrong turn', () => {
    const { moves } = walk(new Run(looped), [4, 8, 9, 10, 6, 5, 1, 2, 3, 7, 11]);
    expect(review(looped, moves).costliest).toMatchObject({ at: 0, movesLost: 6 });
  });

  test.each(VARIETIES)('a perfect run has none, and the result is plain data: %o', (variety) => {
    const each = mazeOf(variety);
    const result = review(each, wander(each, 0));
    expect(result.costliest).toBeUndefined();
    expect(result.route).toEqual(result.shortest);
    expect(result.rivals).toContainEqual({
      solver: 'astar',
      explored: solveMaze(each, { solver: 'astar' }).visited,
    });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });
});

describe('sight', () => {
  test('runs down corridors and slantwise through openings, but not round corners', () => {
    expect(new Set(inSight(maze, 0))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 10]));
    expect(new Set(inSight(maze, 8))).toEqual(new Set([8, 9, 10, 6]));
  });

  test.each(SHAPES)('takes in the whole of an open room: %s', (shape) => {
    const room = applyEdits(mazeOf({ shape, size: 5 }), [{ does: 'blank' }]);
    const middle = room.grid.cellAt(room.grid.layout.width / 2, room.grid.layout.height / 2);
    expect(inSight(room, middle)).toHaveLength(room.grid.size);
  });

  test('ends at its range', () => {
    expect(inSight(mazeOf({ size: '500x1' }), 0, 3)).toEqual([0, 1, 2, 3]);
  });

  test.each(VARIETIES)('always shows the next step, and never most of the maze: %o', (variety) => {
    const each = mazeOf({ ...variety, size: 14 });
    for (const cell of each.grid.cellsIn(each.grid.bounds)) {
      const seen = inSight(each, cell);
      const next = slotsOf(each.passages[cell]).map((slot) => each.grid.neighbour(cell, slot));
      expect(seen).toEqual(expect.arrayContaining(next));
      expect(seen.length).toBeLessThan(each.grid.cellCount / 3);
    }
  });
});

describe('walking back', () => {
  test('keeps to visited cells, though a shorter way exists', () => {
    const run = walk(new Run(looped), [1, 5, 6, 10, 9, 8]);
    expect(walkBack(run, 0)).toEqual([EAST, EAST, NORTH, WEST, NORTH, WEST]);
  });

  test('goes nowhere new, and nowhere outside the maze', () => {
    const run = walk(new Run(maze), [1]);
    for (const cell of [2, 1, -1, 99]) expect(walkBack(run, cell)).toEqual([]);
  });
});

describe('dragging', () => {
  test('follows a corridor round a corner', () => {
    expect(dragTowards(new Run(maze), 5)).toEqual([EAST, SOUTH]);
  });

  test('neither passes a wall nor goes round it', () => {
    expect(dragTowards(walk(new Run(maze), [4]), 5)).toEqual([]);
    expect(dragTowards(new Run(maze), 8)).toEqual([]);
  });

  test('does not reach far', () => {
    expect(dragTowards(new Run(mazeOf({ size: '50x1' })), 20)).toEqual([]);
  });

  test.each(VARIETIES)('along the solution wins: %o', (variety) => {
    const run = new Run(mazeOf(variety));
    for (const cell of shortestWin(run.maze, run.cell).slice(1)) {
      for (const slot of dragTowards(run, cell)) run.move(slot, 0);
    }
    expect(run.won).toBe(true);
  });
});

test('a ghost waits at the start, dashes, and stays at the goal', () => {
  const times = [500, 500, 500, 900, 1300];
  const moves = wander(maze, 0).map(({ slot }, at) => ({ slot, time: times[at] }));
  const ghost = new Ghost(maze, moves);
  const cells = [0, 499, 500, 899, 900, 1300, 9999].map((time) => ghost.cellAt(time));
  expect(cells).toEqual([0, 0, 3, 3, 7, 11, 11]);
  expect(ghost.time).toBe(1300);
});
