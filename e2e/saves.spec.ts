import type { Page } from '@playwright/test';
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
  settled,
  test,
  winByKeys,
  winDialog,
  withholdResults,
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
  await page.getByLabel(/^Fog/).check();
  await page.getByLabel('Sounds').check();
  await button(page, 'Close').click();
  await expectAt(page, maze, path[3]);
  await button(page, /^Maze options/).click();
  await changeMaze(page, () => button(page, 'Hexagons').click());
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

test('two tabs keep each other’s results and settings', async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, LINK);
  await open(other, OTHER);
  await button(other, 'Settings').click();
  await button(other, 'Dark').click();
  await button(other, 'Close').click();
  await Promise.all([winByKeys(page), winByKeys(other)]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect
    .poll(async () => JSON.parse((await stored(page))['clew.save']).results)
    .toHaveLength(2);
  await expectSolved(other, 2);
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

test('a run is not lost to a cancelled Back, nor to Solve on the next maze', async ({ page }) => {
  await open(page, LINK);
  const { maze, path } = await beginRun(page, 2);
  await changeMaze(page, () => button(page, 'New maze').click());
  const next = page.url();
  await withholdResults(page);
  await page.goBack();
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL(next);
  await page.goBack();
  await expectAt(page, maze, path[2]);

  await open(page, OTHER);
  await button(page, 'Solve').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
  await open(page);
  await expectAt(page, maze, path[2]);
});

const TROUBLES = {
  full: () => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
};

for (const [trouble, arrange] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble}, the game says so and plays on`, async ({ page }) => {
    await page.addInitScript(arrange);
    await open(page, LINK);
    const { finish } = await beginRun(page, 2);
    await expect(page.getByText('Clew cannot save')).toBeVisible();
    await changeMaze(page, () => button(page, 'New maze').click());
    await page.goBack();
    await expect(moveCount(page)).toHaveText('2 moves');
    await finish();
    await expect(winDialog(page)).toBeVisible();
  });
}

test('data that cannot be read is set aside, never overwritten', async ({ page }) => {
  const unreadable = {
    'clew.save': '{"format":"clew-save","version":99}',
    [`clew.run.${LINK}`]: '{"format":"clew-r',
  };
  await open(page, OTHER);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), unreadable);
  await page.goto(LINK);
  await settled(page);
  await expect(page.getByRole('alert')).toContainText('set aside');
  await winByKeys(page);
  await expectSolved(page, 1);
  const aside = Object.entries(await stored(page)).filter(([name]) => name.includes('unreadable'));
  expect(new Set(aside.map(([, text]) => text))).toEqual(new Set(Object.values(unreadable)));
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
