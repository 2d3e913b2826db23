import { describe, expect, test } from 'vitest';
import { between } from '../core/grid/geometry.ts';
import { slotsOf } from '../core/grid/slots.ts';
import { inEnglish } from '../library/english.ts';
import { beginStroke, brushRefusal } from './brushes.ts';
import { describeCell, steerCursor } from './cursor.ts';
import { applyEdits } from './edits.ts';
import { ARROWS } from '../game/steering.ts';
import { drawn, mazeOf, SHAPES } from '../game/testing.ts';

const walled = drawn(5, 4, 19);
const blank = applyEdits(walled, [{ does: 'blank' }]);
const at = (x, y) => ({ x, y });

/** The maze after a drag through some points, in steps as coarse as the pointer's. */
function drag(brush, maze, ...points) {
  const stroke = beginStroke(brush, maze, points[0]);
  const steps = points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const count = Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y));
    return Array.from({ length: count }, (_, step) => between(from, to, (step + 1) / count));
  });
  for (const point of [points[0], ...steps]) stroke.reach(point);
  return applyEdits(maze, stroke.edits());
}

const changedWalls = ({ grid, passages }, after) =>
  [...passages.keys()].flatMap((cell) =>
    slotsOf(passages[cell] ^ after.passages[cell])
      .map((slot) => grid.neighbour(cell, slot))
      .filter((other) => other > cell)
      .map((other) => `${cell}|${other}`),
  );

describe.each([
  ['draw', blank],
  ['erase', walled],
])('%s', (brush, maze) => {
  test('along a grid line spares the walls across it, however the hand wobbles', () => {
    const after = drag(brush, maze, at(1, 2.1), at(2, 2.3), at(3, 1.7), at(4, 2));
    expect(changedWalls(maze, after)).toEqual(['6|11', '7|12', '8|13']);
  });

  test('follows a line round a corner', () => {
    expect(changedWalls(maze, drag(brush, maze, at(1, 1), at(3, 1), at(3, 3)))).toEqual([
      '1|6',
      '2|7',
      '7|8',
      '12|13',
    ]);
  });

  test('by a tap takes the nearest wall, and never the border', () => {
    expect(changedWalls(maze, drag(brush, maze, at(1.8, 1.4)))).toEqual(['6|7']);
    expect(drag(brush, maze, at(0, 1), at(0, 3))).toBe(maze);
  });
});

test('the eraser through the cells spares the walls beside them', () => {
  const after = drag('erase', walled, at(0.5, 1.5), at(1.5, 1.7), at(2.5, 1.3), at(2.5, 2.5));
  expect(changedWalls(walled, after)).toEqual(['5|6', '6|7', '7|12']);
});

test.each(['draw', 'erase', 'mask', 'goals', 'terrain'])(
  '%s drags the start and a goal',
  (brush) => {
    const moved = drag(
      brush,
      drag(brush, blank, at(0.6, 0.4), at(2.2, 1.9)),
      at(4.4, 3.6),
      at(0.1, 3.2),
    );
    expect([moved.start, moved.goals, moved.passages]).toEqual([7, [15], blank.passages]);
  },
);

test.each(SHAPES)('a drag along any one wall of a %s maze draws just that wall', (shape) => {
  const maze = applyEdits(mazeOf({ shape, size: 4 }), [{ does: 'blank' }]);
  const { grid } = maze;
  const { layout } = grid;
  for (const cell of maze.passages.keys()) {
    for (const slot of slotsOf(grid.around(cell))) {
      const end = layout.corner(cell, (slot + 1) % layout.sides(cell));
      const after = drag('draw', maze, layout.corner(cell, slot), layout.door(cell, slot), end);
      const pair = [cell, grid.neighbour(cell, slot)].sort((one, other) => one - other);
      expect(changedWalls(maze, after)).toEqual([pair.join('|')]);
    }
  }
});

test('the mask takes cells out, or puts them back where the stroke begins on a gap', () => {
  const cut = drag('mask', blank, at(1.5, 1.5), at(3.5, 1.5));
  expect(cut.grid.cellCount).toBe(17);
  expect(drag('mask', cut, at(1.5, 1.5), at(2.5, 1.5), at(2.5, 2.5)).grid.cellCount).toBe(19);
  expect(inEnglish(brushRefusal('mask', mazeOf({ shape: 'circle' }).grid))).toMatch(/circle/);
});

test('a dragged goal passes over the start and other goals', () => {
  const two = drag('goals', blank, at(2.5, 0.5));
  expect(drag('draw', two, at(4.5, 3.5), at(4.5, 0.5), at(1.5, 0.5)).goals).toEqual([1, 2]);
  expect(drag('goals', two, at(4.5, 3.5)).goals).toEqual([2]);
});

test.each(SHAPES)('arrow keys lead the cursor to every side of every %s cell', (shape) => {
  const maze = mazeOf({ shape, size: 5 });
  for (const cell of maze.passages.keys()) {
    const steers = [undefined, ...ARROWS].flatMap((leaning) =>
      ARROWS.map((arrow) => steerCursor(maze, cell, arrow, leaning)),
    );
    const slots = steers.flatMap((steer) => (steer.does === 'move' ? steer.slot : []));
    expect(new Set(slots)).toEqual(new Set(slotsOf(maze.grid.around(cell))));
  }
});

test('the cursor says where it is and which sides are open', () => {
  expect(inEnglish(describeCell(blank, 0))).toBe(
    'At row 1, column 1, the start. Open: right, down.',
  );
  expect(inEnglish(describeCell(walled, 19))).toBe('At row 4, column 5, a goal. Walled in.');
});
