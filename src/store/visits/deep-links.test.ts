import { expect, test } from 'vitest';
import { tabOf } from '../mode.ts';
import { Browser, visit } from '../testing.ts';

test.each([
  ['?seed=fox&size=5', 'play'],
  ['?seed=fox&size=5&tab=Learn', 'learn'],
  ['?tab=make', 'make'],
  ['?lesson=swamp', 'learn'],
  ['?lesson=nope', 'learn'],
  ['?size=huge&tab=make', 'make'],
  ['?tab=learn&solver=nope', 'learn'],
])('%s shows no tab but %s, while its maze is on its way and after', async (link, tab) => {
  const browser = new Browser();
  browser.stalled.jobs = true;
  const player = await visit(link, browser);
  const shown = new Set([tabOf(player.mode)]);
  player.app.subscribe(({ mode }) => shown.add(tabOf(mode)));
  browser.stalled.jobs = false;
  await browser.settle();
  expect([...shown]).toEqual([tab]);
  expect(player.mode.kind).toBe(tab);
});

test('an unknown lesson is named, and the rest of its link opens', async () => {
  const player = await visit('?lesson=nope&seed=fox&size=5&step=3');
  expect(player.error).toBe('There is no lesson called "nope". Choose one under Ready lessons.');
  expect(player.link).toBe('?seed=fox&size=5x5&tab=learn&solver=dfs&step=3');
});
