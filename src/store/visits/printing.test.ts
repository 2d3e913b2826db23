import { expect, test } from 'vitest';
import { encodeMask } from '../../core/grid/mask-text.ts';
import { inWords } from '../../messages/phrase.ts';
import { changeEditor } from '../make/editor.ts';
import { openLevel, newMaze } from '../mazes/recipes.ts';
import { visit } from '../testing.ts';

async function previewOf(player, changes) {
  await player.do(changeEditor, changes);
  await player.browser.pass(100);
  const { preview } = player.mode;
  return { ...preview, refusal: preview.refusal && inWords(player.state.words, preview.refusal) };
}

test('an edited maze prints alone, whatever count was set before', async () => {
  const player = await visit('?seed=a&size=5&tab=make');
  const asked = { section: 'worksheet', worksheet: { count: 300 } };
  expect((await previewOf(player, asked)).refusal).toMatch(/from 1 to 200/);
  await player.do(changeEditor, { section: 'edit' });
  await player.toggleWall();
  expect(await previewOf(player, asked)).toMatchObject({ refusal: undefined, pages: 2 });
});

test('the open field of a lesson prints once', async () => {
  const player = await visit('?lesson=field&tab=make');
  expect((await previewOf(player, { section: 'worksheet' })).pages).toBe(2);
});

test('a book takes the own maze on the stage and others from Mine', async () => {
  const player = await (await visit('?seed=a&size=5&tab=make')).toggleWall();
  const added = [player.state.current.own.id];
  const second = await (await visit('?seed=b&size=5&tab=make', player.browser)).toggleWall();
  const worksheet = { book: true, count: 1, answers: false };
  expect((await previewOf(second, { section: 'worksheet', worksheet })).pages).toBe(4);
  expect((await previewOf(second, { worksheet: { ...worksheet, added } })).pages).toBe(6);
  const { refusal } = await previewOf(second, { worksheet: { ...worksheet, paper: '15x21' } });
  expect(refusal).toMatch(/needs its unit/);
});

test.each([180, 210])('a PDF of %i cells a side is refused in the preview', async (size) => {
  const player = await visit(`?seed=a&size=${size}&tab=make`);
  const { refusal } = await previewOf(player, { section: 'export', exporting: { format: 'pdf' } });
  expect(refusal).toMatch(/too dense for A4/);
});

test('a level keeps a drawn outline, in its proportions', async () => {
  const mask = encodeMask(new Uint8Array(48 * 16).fill(1).fill(0, 0, 9), 48, 16);
  const player = await visit(`?seed=a&size=48x16&mask=${mask}`);
  await (await player.do(openLevel, 'hard')).do(newMaze);
  const { columns, rows } = player.maze.grid.plan;
  expect([player.maze.recipe.mask, Math.round(columns / rows)]).toEqual([mask, 3]);
});
