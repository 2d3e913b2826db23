import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { serveSite, SITE_FOLDER } from '../scripts/site.js';
import {
  button,
  expect,
  keysAlong,
  mazeOf,
  open,
  pressAll,
  solutionOf,
  SWEEP,
  test,
  winByKeys,
  winDialog,
} from './support.ts';

test.use({ serviceWorkers: 'allow' });

/** Serves a copy of the site that the test can change or switch off. */
function host(folder: string) {
  cpSync(SITE_FOLDER, folder, { recursive: true });
  return serveSite(folder);
}

const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit, all of the site works with its host gone', SWEEP, async ({ page }, info) => {
  const { url: site, close } = await host(info.outputPath('site'));
  await open(page, site);
  await installed(page);
  const { icons } = await (await page.request.get(`${site}manifest.webmanifest`)).json();
  for (const picture of [...icons.map(({ src }: { src: string }) => src), 'preview.png']) {
    expect((await page.request.get(site + picture)).headers()['content-type']).toBe('image/png');
  }
  await close();

  await open(page, `${site}?seed=tunnel&size=5x4&utm_source=chat`);
  await winByKeys(page);
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Learn' }).click();
  await expect(page.getByRole('list', { name: 'Pseudocode' })).toBeVisible();
  await open(page, new URL('?view=inside', page.url()).href);
  await expect(page.locator('.inside canvas')).toBeVisible();
});

test('an update waits, and the run goes on', SWEEP, async ({ page }, info) => {
  const { url: site, close } = await host(info.outputPath('site'));
  await open(page, `${site}?seed=tunnel&size=5x4`);
  await installed(page);
  const maze = mazeOf(page);
  const keys = keysAlong(maze, solutionOf(maze));
  await pressAll(page, keys.slice(0, 3));
  let loads = 0;
  page.on('load', () => loads++);

  const worker = info.outputPath('site/sw.js');
  writeFileSync(worker, `${readFileSync(worker, 'utf8')}\n// The next version.`);
  await page.evaluate(() =>
    navigator.serviceWorker.ready.then((registration) => registration.update()),
  );
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  await pressAll(page, keys.slice(3));
  await expect(winDialog(page)).toBeVisible();
  await button(page, 'Next maze').click();
  expect(loads).toBe(0);
  await close();
});
