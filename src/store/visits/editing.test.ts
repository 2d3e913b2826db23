import { expect, test } from 'vitest';
import { redoEdit, rework, setCursor, undoEdit } from '../make/editor.ts';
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

test('a tap picks an end up and the next puts it down, unless Undo came between', async () => {
  const player = await visit(MAKE);
  for (const cell of [0, 8, 8]) await player.do(tap, cell);
  expect([player.maze.start, player.mode.carried]).toEqual([8, 8]);
  await player.do(undoEdit);
  await player.do(tap, 14);
  expect(player.maze.start).toBe(0);
});
