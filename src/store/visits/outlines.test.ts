import { expect, test } from 'vitest';
import { shortestPath } from '../../core/distances.ts';
import { passageCount } from '../../core/testing.ts';
import { blank, line } from '../../formats/read/picture/testing/canvas.ts';
import { rework, setCursor } from '../make/editor.ts';
import { keepSketch, sketch } from '../make/sketch.ts';
import { acceptOffer, changeOutline, offerFigure, outlineWord } from '../mazes/outlines.ts';
import { changeRecipe, changeShape, newMaze } from '../mazes/recipes.ts';
import { wordOf } from '../storage/outline-words.ts';
import { visit } from '../testing.ts';
import { viewer } from '../views/views.ts';

async function disc() {
  const page = blank(60, 60, [255, 255, 255]);
  line(page, { x: 30, y: 30 }, { x: 30, y: 30 }, 40, [0, 0, 0]);
  return page;
}

async function usePicture(app) {
  await acceptOffer(app, await offerFigure(app, new File(['?'], 'disc'), disc));
}

test('a picture gets cells enough, and a second one keeps the size that was set', async () => {
  const player = await visit('?seed=fox&size=5');
  await player.do(usePicture);
  expect(player.maze.grid.cellCount).toBeGreaterThan(400);
  await player.do(changeRecipe, { size: '60x60' });
  for (let times = 0; times < 2; times++) {
    expect((await player.do(usePicture)).maze.recipe.size).toBe('60x60');
  }
});

test('a word is small after any other outline, and grows into a size that was set', async () => {
  const player = await visit('?seed=fox&size=5&ends=random');
  const rowsOf = async (word) => (await player.do(outlineWord, word)).maze.grid.plan.rows;
  await rowsOf('Maximilian Alexander');
  expect(await rowsOf('Li')).toBe(15);
  expect(player.maze.recipe.ends).toBe('corners');
  await player.do(changeRecipe, { size: '36x36' });
  expect(await rowsOf('Li')).toBe(30);
  await player.do(outlineWord, 'a'.repeat(41));
  expect(player.error).toContain('over 40 letters');
});

test('in Make, an outline keeps the shape, leaves a blank sheet blank and loses no drawing', async () => {
  const player = await visit('?seed=fox&size=6&shape=hex&tab=make');
  await player.do(rework, 'blank');
  await player.do(changeOutline, 'heart');
  const { grid, start } = player.maze;
  expect([grid.plan.shape, grid.cellCount < grid.size]).toEqual(['hex', true]);
  expect(passageCount(player.maze)).toBeGreaterThan(2 * grid.cellCount);

  sketch(player.app, [{ does: 'close', cell: start, slot: 1 }]);
  await player.do(keepSketch);
  const drawn = player.state.current.own;
  await player.do(outlineWord, 'Mia');
  expect(shortestPath(player.maze)).not.toBeNull();
  expect(player.notice).toContain('Your drawing is saved');
  expect((await player.mine()).map(({ own }) => own?.id)).toContain(drawn.id);
});

test('the word of an outline outlasts a reload, another maze and another shape', async () => {
  const player = await visit('?seed=fox&size=5');
  const word = () => wordOf(player.app, player.maze.recipe.mask);
  await (await player.do(outlineWord, 'Mia')).reload();
  expect(word()).toBe('Mia');
  await (await player.do(newMaze)).do(changeShape, 'hex');
  expect([player.maze.grid.plan.shape, word()]).toEqual(['hex', 'Mia']);
  await player.do(changeOutline, 'heart');
  expect(word()).toBeUndefined();
});

test('Make shows a name whole, until the keys have a cursor to follow', async () => {
  const maker = await (await visit('?seed=fox&size=5&tab=make')).do(outlineWord, 'Mia');
  const wideAt = async (cursor) => viewer()((await maker.do(setCursor, { cursor })).state)[0].wide;
  expect([await wideAt(), await wideAt(maker.maze.start), await wideAt()]).toEqual([
    true,
    false,
    false,
  ]);
});
