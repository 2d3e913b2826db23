import type { Page } from '@playwright/test';
import firstRelease from '../src/formats/save/fixtures/local-storage-v1.json' with { type: 'json' };
import {
  beginRun,
  button,
  changeMaze,
  expect,
  expectAt,
  keysAlong,
  moveCount,
  open,
  pressAll,
  test,
  winByKeys,
  winDialog,
} from './support.ts';

const LINK = '?seed=keep&size=4x4';
const OTHER = '?seed=other&size=3x3';

const stored = (page: Page) =>
  page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));

async function expectSolved(page: Page, count: number) {
  await page.reload();
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toContainText(`Mazes solved${count}Daily`);
}

test('a run survives a reload, changed settings and a closed tab', async ({ page, context }) => {
  await page.clock.install();
  await open(page, LINK);
  const { maze, path } = await beginRun(page, 3);
  await page.clock.fastForward('10:00');
  await page.reload();
  await expectAt(page, maze, path[3]);
  await expect(page.getByRole('timer')).toHaveText(/^1\d:\d\d$/);

  await button(page, 'Settings').click();
  await button(page, 'Terminal').click();
  await page.getByLabel('Sounds').check();
  await button(page, 'Close').click();
  await expectAt(page, maze, path[3]);
  await button(page, 'Choose a maze').click();
  await changeMaze(page, () => button(page, 'Hexagons').click());
  const hexagons = page.url();
  await page.goBack();
  await expect(button(page, 'Hexagons')).toBeHidden();
  await expect(page).toHaveURL(hexagons);
  await button(page, 'Settings').click();
  await expect(button(page, 'Terminal')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Terminal')).toBeHidden();
  await button(page, 'Settings').click();
  await button(page, 'Close').click();
  await page.reload();
  await expect(page.getByRole('timer')).toBeVisible();
  await page.goBack();
  await expectAt(page, maze, path[3]);

  await page.keyboard.press('u');
  await page.close({ runBeforeUnload: true });
  const next = await context.newPage();
  await expect.poll(() => page.isClosed()).toBe(true);
  await open(next);
  await expect(next).toHaveURL(LINK);
  await expectAt(next, maze, path[2]);
  await expect(next.locator('html')).toHaveAttribute('data-theme', 'terminal');
});

test('a tab that was left open takes up the run as another tab left it', async ({
  page,
  context,
}) => {
  await open(page, LINK);
  const { maze, path } = await beginRun(page, 1);
  await expect.poll(() => stored(page)).toHaveProperty(['clew.unfinished']);
  const other = await context.newPage();
  await open(other);
  await pressAll(other, keysAlong(maze, path.slice(1, 4)));
  await expectAt(page, maze, path[3]);
  await other.close();
  await page.reload();
  await expectAt(page, maze, path[3]);
});

test('with storage blocked, the game says so and plays on', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await open(page, LINK);
  const { finish } = await beginRun(page, 2);
  await expect(page.getByText('Clew cannot save')).toBeVisible();
  await finish();
  await expect(winDialog(page)).toBeVisible();
});

test('what the first release left in both stores opens, and the browser is asked to keep it', async ({
  page,
}) => {
  await page.goto('icon.svg');
  await page.evaluate(async (entries) => {
    Object.assign(localStorage, entries);
    const plan = { shape: 'square', columns: 3, rows: 1 };
    const kept = { version: 1, plan, passages: Uint8Array.of(2, 10, 8), start: 0, goals: [2] };
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('keyval').put(kept, 'clew.maze.old');
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, firstRelease);
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      document.documentElement.toggleAttribute('data-lasting', true);
  });
  await open(page);
  await expect(moveCount(page)).toHaveText('4 moves');
  await button(page, 'Choose a maze').click();
  await page.getByRole('tab', { name: 'Mine' }).click();
  await button(page, /^Open Earlier maze 3 × 1 .* 1 move so far/).click();
  await expect(moveCount(page)).toHaveText('1 move');
  await expect(page.locator('html')).toHaveAttribute('data-lasting');
  await expectSolved(page, 3);
});

test('exported records join those of another browser', async ({ page, freshProfile }) => {
  await open(page, LINK);
  await winByKeys(page);
  await expectSolved(page, 1);
  await button(page, 'Terminal').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export records').click(),
  ]);

  const other = await freshProfile(OTHER);
  await winByKeys(other);
  await expectSolved(other, 1);
  const chooser = other.getByLabel('Import records');
  await chooser.setInputFiles({
    name: 'a.json',
    mimeType: 'text/plain',
    buffer: Buffer.from('[]'),
  });
  await expect(other.getByRole('alert')).toContainText('not a Clew save');
  await chooser.setInputFiles(await download.path());
  await expect(other.getByText('were imported')).toBeVisible();
  await expect(other.getByRole('alert')).toBeHidden();
  await expectSolved(other, 2);
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'terminal');
});
