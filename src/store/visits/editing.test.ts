import { expect, test } from 'vitest';
import { mazeKey } from '../../formats/save/key.ts';
import { chooseBrush, redoEdit, rework, setCursor, undoEdit } from '../make/editor.ts';
import { liftBrush, pressBrush, sketch } from '../make/sketch.ts';
import { visit } from '../testing.ts';

const MAKE = '?seed=a&size=6x6&tab=make';

function tap(app, cell) {
  const { maze } = app.getState().current;
  const point = maze.grid.layout.centre(cell);
  const stroke = pressBrush(app, maze, point);
  stroke.reach(point);
  sketch(app, stroke.edits());
  liftBrush(app, stroke);
}

test('a resize is one step, leaves no cursor outside, and is kept', async () => {
  const player = await visit(MAKE);
  const original = player.maze;
  await player.do(setCursor, { cursor: 35 });
  await player.do(rework, 'resize', { columns: 4, rows: 3 });
  expect([player.maze.grid.size, player.mode.cursor]).toEqual([12, undefined]);
  expect(player.mode.inspection.marks).toHaveLength(12);
  expect((await player.do(undoEdit)).maze).toBe(original);
  await player.do(redoEdit);
  await player.reload();
  expect(player.maze.grid.plan).toMatchObject({ columns: 4, rows: 3 });
});

test('a size that cannot be is refused, and a large one is made by the worker', async () => {
  const player = await visit(MAKE);
  for (const columns of [0, 2.5, 5000]) {
    await player.do(rework, 'blank', { columns, rows: 3 });
    expect([player.error, player.maze.grid.size]).toEqual([expect.stringContaining('4096'), 36]);
  }
  await player.do(rework, 'blank', { columns: 400, rows: 300 });
  expect([player.error, player.mode.inspection.moves]).toEqual([undefined, 698]);
});

test('edits of a huge maze hold the page until they are kept, under their own key', async () => {
  const player = await visit('?seed=a&size=1100x1000&algo=binary-tree&tab=make');
  const original = player.maze.passages.slice();
  // The first stroke comes while the copies for it are half made.
  await player.do(chooseBrush, 'mask');
  for (const cell of [5000, 1_099_000]) await player.do(tap, cell);
  expect(player.tab.holds).toBeGreaterThan(0);
  for (let pause = 0; pause < 9; pause++) await player.browser.pass(1);
  const key = mazeKey(player.maze);
  expect([player.tab.holds, player.app.getState().current.key]).toEqual([0, key]);
  expect(player.maze.passages.filter((open, cell) => open !== original[cell]).length).toBeLessThan(
    11,
  );
  expect(player.app.getState().current.own.key).toBe(key);
  await player.reload();
  for (let pause = 0; pause < 3; pause++) await player.browser.pass(1);
  expect([mazeKey(player.maze), player.maze.grid.cellCount]).toEqual([key, 1_099_998]);
});

test('a tap picks an end up and the next puts it down, unless Undo came between', async () => {
  const player = await visit(MAKE);
  for (const cell of [0, 8, 8]) await player.do(tap, cell);
  expect([player.maze.start, player.mode.carried]).toEqual([8, 8]);
  await player.do(undoEdit);
  await player.do(tap, 14);
  expect(player.maze.start).toBe(0);
});
