import { expect, test } from 'vitest';
import { movesOf } from '../../formats/read/testing.ts';
import { openMaze } from '../make/importing.ts';
import { askSigns, parseOptionsFor, setRole } from '../make/signs.ts';
import { closeDialog } from '../messages.ts';
import { visit } from '../testing.ts';

const TEXT = '#####\n#S?E#\n#   #\n#####';

test('signs in doubt are asked about, previewed and then opened', async () => {
  const page = await (await visit('?seed=fox&size=5x5')).do(openMaze, TEXT);
  expect([page.error, page.maze.recipe.seed]).toEqual([undefined, 'fox']);
  expect(page.state.dialog.outcome.moves).toBe(2);
  await page.do(setRole, '?', 'wall');
  expect(page.state.dialog.outcome.moves).toBe(4);
  await page.do(openMaze, TEXT, parseOptionsFor(page.state, page.state.dialog));
  expect([page.state.dialog, movesOf(page.maze)]).toEqual([undefined, 4]);
});

test('the signs of a text that opened can be changed, and closing changes nothing', async () => {
  const page = await (await visit()).do(openMaze, TEXT.replace('?', '#'));
  await page.do(askSigns, page.state.editor.opened.text);
  await page.do(setRole, 'E', 'start');
  expect(page.state.dialog.outcome.maze.start).toBe(8);
  await page.do(setRole, ' ', 'start');
  expect(page.state.dialog.outcome.refusal).toBeDefined();
  await page.do(closeDialog);
  expect(page.maze.start).toBe(6);
});

test('a pasted link opens as it would from the address bar', async () => {
  const page = await (await visit()).do(openMaze, 'Beat me!\nhttps://example.org/?journey=3');
  expect(page.state.current.journey).toBeDefined();
  expect(page.link).toContain('journey=3');
});
