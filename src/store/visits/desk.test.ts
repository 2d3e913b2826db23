import { expect, test } from 'vitest';
import { helpWouldCount } from '../help.ts';
import { changeEditor, keepEditing, rework, undoEdit } from '../make/editor.ts';
import { otherOwnMazes, worksheetOrder } from '../make/worksheet.ts';
import { changeOutline, mindOutline, outlineWord } from '../mazes/outlines.ts';
import { changeShape } from '../mazes/recipes.ts';
import { showTab } from '../tabs.ts';
import { FORKED, visit } from '../testing.ts';

const MAKE = '?seed=fox&size=5&tab=make';

test('a reload keeps the section and all settings of a book', async () => {
  const worksheet = {
    book: true,
    title: '小明',
    count: '7',
    mix: { shape: ['hex'] },
    added: ['a'],
  };
  const maker = await (await visit(MAKE)).do(changeEditor, { section: 'worksheet', worksheet });
  expect((await maker.reload()).state.editor).toMatchObject({ section: 'worksheet', worksheet });
});

test('Back from playing a drawing leads to it in Make, where it can still be undone', async () => {
  const maker = await (await visit(MAKE)).do(rework, 'blank');
  const blank = maker.maze;
  const drawn = (await maker.toggleWall()).maze;
  await (await maker.do(showTab, 'play')).travel(-1);
  expect([maker.mode.kind, maker.maze]).toEqual(['make', drawn]);
  expect((await maker.do(undoEdit)).maze).toBe(blank);
});

test('a drawing stays one’s own after a reload, and a maze from a link does not become so', async () => {
  const maker = await (await (await visit(MAKE)).do(rework, 'blank')).reload();
  expect(helpWouldCount(maker.state)).toBe(false);
  await (await (await maker.do(showTab, 'play')).win()).do(keepEditing);
  expect([maker.mode.kind, maker.state.dialog]).toEqual(['make', undefined]);
  expect(helpWouldCount((await visit(`${FORKED}&tab=make`)).state)).toBe(true);
});

test('the names of a class are under Mine, and go into one book', async () => {
  const teacher = await visit(MAKE);
  for (const name of ['Mia', 'Li']) await teacher.do(outlineWord, name);
  const [kept] = await Promise.all([otherOwnMazes(teacher.app), teacher.browser.settle()]);
  expect(kept.map(({ name }) => name).sort()).toEqual(['Li', 'Mia']);
  const worksheet = { book: true, count: 0, added: kept.map(({ id }) => id) };
  await teacher.do(changeEditor, { section: 'worksheet', worksheet });
  await teacher.browser.pass(100);
  expect(teacher.mode.preview.pages).toBe(6);
  const [order] = await Promise.all([worksheetOrder(teacher.app), teacher.browser.settle()]);
  expect(order.given.filter(({ staged }) => staged)).toHaveLength(1);
});

test('a shape that takes no outline says that it is gone', async () => {
  const player = await (await visit(MAKE)).do(changeOutline, 'heart');
  const choose = (shape) => player.do(mindOutline, () => changeShape(player.app, shape));
  expect((await choose('hex')).notice).toBeUndefined();
  expect((await choose('circle')).notice).toContain('no outline');
});

test('a mix leaves out only the maze that it was chosen for, and carries no name to the next', async () => {
  const teacher = await visit(MAKE);
  const choose = (mask) =>
    teacher.do(changeEditor, { worksheet: { mix: { mask }, mixedFor: teacher.state.current.key } });
  const outlines = async () => (await worksheetOrder(teacher.app)).mix.mask;
  await (await choose(['cat'])).reload();
  expect(await outlines()).toEqual(['cat']);
  await (await teacher.do(outlineWord, 'Emily')).reload();
  const emily = teacher.maze.recipe.mask;
  expect(await outlines()).toEqual([emily, 'cat']);
  await choose(['cat', emily]);
  expect(await outlines()).toEqual([emily, 'cat']);
  await teacher.do(outlineWord, 'Mia');
  expect(await outlines()).toEqual([teacher.maze.recipe.mask, 'cat']);
});
