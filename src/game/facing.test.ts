import { describe, expect, test } from 'vitest';
import { shortestWin } from '../core/distances.ts';
import { slotsOf } from '../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../core/grid/square.ts';
import { angleOf, facingAfter, facingOnArrival, firstFacing, turned } from './facing.ts';
import { Run } from './run.ts';
import { drawn, mazeOf, VARIETIES, walk } from './testing.ts';

test('on squares a turn is a right angle, whatever is open, and a step keeps the facing', () => {
  const maze = drawn(3, 2, 5, [0, 1, 4, 5]);
  const ways = ['left', 'right', 'round'] as const;
  expect(ways.map((way) => turned(maze, 0, EAST, way))).toEqual([NORTH, SOUTH, WEST]);
  expect(facingAfter(walk(new Run(maze), [1]))).toBe(EAST);
});

describe.each(VARIETIES)('%o', (variety) => {
  const maze = mazeOf({ seed: 'facing', size: '9', ...variety });
  const { grid, passages } = maze;
  const cells = grid.cellsIn(grid.bounds);

  test('the first facing is the first open side, clockwise from the top', () => {
    for (const cell of cells) {
      const fromTop = (slot) =>
        (Math.round((angleOf(grid.layout, cell, slot) * 180) / Math.PI) + 450) % 360;
      expect(fromTop(firstFacing(maze, cell))).toBe(
        Math.min(...slotsOf(passages[cell]).map(fromTop)),
      );
    }
  });

  test.each(['left', 'right'] as const)('turning %s comes to every open side', (way) => {
    for (const cell of cells) {
      for (const entry of slotsOf(passages[cell])) {
        const faced = [facingOnArrival(maze, cell, entry)];
        while (faced.length < 6) faced.push(turned(maze, cell, faced.at(-1), way));
        expect(faced).toEqual(expect.arrayContaining([...slotsOf(passages[cell])]));
      }
    }
  });

  test('a dead end is faced, and turning round there faces the way out', () => {
    for (const cell of cells.filter((each) => slotsOf(passages[each]).length === 1)) {
      const [entry] = slotsOf(passages[cell]);
      const facing = facingOnArrival(maze, cell, entry);
      expect([facing === entry, turned(maze, cell, facing, 'round')]).toEqual([false, entry]);
    }
  });

  test('Undo steps backwards', () => {
    const path = shortestWin(maze, maze.start);
    const run = walk(new Run(maze), path.slice(1, 4));
    run.undo(9000);
    expect(grid.neighbour(run.cell, facingAfter(run))).toBe(path[3]);
  });
});
