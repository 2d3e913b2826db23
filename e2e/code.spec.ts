import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './axe.ts';
import { button, expect, open, PHONE, test } from './support.ts';

const LESSON = '?seed=fox&size=9x6&tab=learn&solver=bfs&step=1';
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });
const lit = (page: Page) => page.locator('.source [aria-current]').last();

test('the C program follows the steps, and is copied and saved as it is', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, LESSON);
  await tab(page, 'C').click();
  await expect(lit(page)).toContainText('queue[back++] = start');
  await page.keyboard.press('ArrowRight');
  await expect(lit(page)).toContainText('queue[front++]');
  await expect(page.locator('.entries')).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  const program = readFileSync('programs/c/bfs-search.c', 'utf8');
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(program);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(saved.suggestedFilename()).toBe('bfs-search.c');
  expect(readFileSync(await saved.path(), 'utf8')).toBe(program);

  await button(page, 'Build').click();
  await expect(page.getByRole('list', { name: 'programs/c/dfs-carve.c' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the lit row and the sentence stay in sight, and steps leave the page still', async ({
    page,
  }) => {
    await open(page, LESSON);
    await tab(page, 'Python').click();
    await expect(lit(page)).toBeInViewport({ ratio: 0.9 });
    const place = await tab(page, 'Python').boundingBox();
    await page.keyboard.press('End');
    await expect(lit(page)).toContainText('maze[tile] = "*"');
    await expect(lit(page)).toBeInViewport({ ratio: 0.9 });
    expect(await tab(page, 'Python').boundingBox()).toEqual(place);
    // A trial click fails where something else lies on top.
    await page.getByRole('status', { name: 'This step' }).click({ trial: true });
  });

  test("a ready lesson's first step moves no button, and its answer shows", async ({ page }) => {
    await open(page, '?lesson=backtracking');
    const bar = page.locator('.playback-bar');
    const place = await bar.boundingBox();
    await button(page, 'Step forward').tap();
    await expect(page.getByRole('status', { name: 'This step' })).toContainText('reels back');
    expect(await bar.boundingBox()).toEqual(place);
    await button(page, 'Answer').tap();
    await expect(page.getByText('Only to the last cell')).toBeInViewport({ ratio: 0.95 });
  });
});
