import type { Page } from '@playwright/test';
import { expectAccessibleInBoth } from './axe.ts';
import { beginRun, button, expect, moveCount, open, PHONE, pressAll, test } from './support.ts';

const row = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const MORE = 'Rename, duplicate, export or delete';

async function openMine(page: Page) {
  await button(page, 'Choose a maze').click();
  await page.getByRole('tab', { name: 'Mine' }).click();
}

test.use(PHONE);

test('a drawing is under Mine, to rename, duplicate, export, delete and open', async ({ page }) => {
  await open(page, '?seed=owl&size=5x5');
  await beginRun(page, 2);
  await page.getByRole('tab', { name: 'Make' }).click();
  await button(page, 'Start from blank').click();
  await pressAll(page, ['Shift+ArrowRight']);
  await expect(button(page, 'Saved. Show your mazes')).toBeVisible();

  await open(page, '?seed=other&size=4x4');
  await openMine(page);
  await expect(row(page, 'Drawing').locator('canvas')).toBeVisible();
  await row(page, 'Drawing').getByRole('button', { name: MORE }).click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Cat');
  await button(page, 'Duplicate').click();
  await expect(row(page, 'Copy of <b>Cat')).toContainText('5 × 5');
  await expectAccessibleInBoth(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(download.suggestedFilename()).toBe('b-Cat.json');

  await button(page, 'Delete').click();
  await expect(row(page, '<b>Cat')).toBeHidden();
  await page.keyboard.press('Enter');
  await button(page, /^Open <b>Cat/).click();
  await expect(button(page, 'Choose a maze')).toHaveAccessibleDescription('<b>Cat · 5 × 5');

  await openMine(page);
  await button(page, /^Open owl .* 2 moves so far/).click();
  await expect(moveCount(page)).toHaveText('2 moves');
});
