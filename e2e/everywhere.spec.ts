import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { withoutPrefetching } from '../scripts/prefetching.js';
import { serveSite, SITE_FOLDER } from '../scripts/site.js';
import { themes } from '../src/draw/themes.ts';
import { locateCells, picture } from './pixels.ts';
import {
  beginRun,
  button,
  expect,
  expectAt,
  fakeShareSheet,
  FORKED,
  mazeOf,
  open,
  SWEEP,
  test,
  winByKeys,
  winDialog,
} from './support.ts';

const SMALL = '?seed=tunnel&size=5x4';

/** What Clew or its packages might call, and one of the oldest browsers lacks. */
function dropNewFeatures() {
  const features = [
    [CanvasRenderingContext2D.prototype, 'reset', 'isContextLost', 'filter', 'letterSpacing'],
    [OffscreenCanvasRenderingContext2D.prototype, 'reset'],
    [URLSearchParams.prototype, 'size'],
    [URL, 'canParse', 'parse'],
    [Intl, 'Segmenter'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers', 'try'],
    [AbortSignal, 'any'],
    [Element.prototype, 'checkVisibility', 'moveBefore'],
    [window, 'requestIdleCallback', 'scheduler', 'Iterator', 'VideoFrame', 'Float16Array'],
  ] as const;
  for (const [owner, ...names] of features)
    for (const name of names) Reflect.deleteProperty(owner, name);
}

for (const renderer of ['canvas', 'webgl']) {
  test(`the oldest browsers play, share and learn on ${renderer}`, SWEEP, async ({ page }) => {
    await page.addInitScript(dropNewFeatures);
    await open(page, `${SMALL}&renderer=${renderer}`);
    const stage = await picture(page);
    expect(stage.count(themes.light.wall)).toBeGreaterThan(1000);
    expect(stage.hasSquare(themes.light.thread, 20)).toBe(true);
    const shared = await fakeShareSheet(page);
    await winByKeys(page);
    await winDialog(page).getByRole('button', { name: /ghost/i }).click();
    const { text, url } = await shared();
    expect(url).toContain(`${SMALL}#ghost=`);
    // Copy in iOS's sheet may keep only the text.
    expect(text?.split('\n')).toEqual([expect.any(String), url]);
    await page.keyboard.press('Escape');
    await page.getByRole('tab', { name: 'Learn' }).click();
    await expect(page.getByRole('list', { name: 'Pseudocode' })).toBeVisible();
  });
}

// WebGL's renderer is the larger one.
for (const language of ['en', 'zh']) {
  test(`the first maze needs at most 220 kB of script in ${language}`, async ({ page }) => {
    const scripts: Promise<Buffer>[] = [];
    page.context().on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.body());
    });
    await withoutPrefetching(page);
    await open(page, `?renderer=webgl&lang=${language}`);
    await expect(page.getByRole('tablist')).toBeVisible();
    const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(220_000);
  });
}

for (const [locale, line] of [
  ['fr-FR', /^This browser is too old.*Safari 16\.4/],
  ['zh-CN', /^浏览器版本过低.*Safari 16\.4/],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });
    test('an older browser gets one line', async ({ page }) => {
      await page.addInitScript(() => Reflect.deleteProperty(window, 'OffscreenCanvas'));
      await page.goto('./');
      await expect(page.locator('body')).toHaveText(line, { useInnerText: true });
      await expect(page.locator('canvas')).toHaveCount(0);
    });
  });
}

test.describe('at the root of a site', () => {
  test.use({ serviceWorkers: 'allow' });
  test('other pages are left alone', SWEEP, async ({ page }, info) => {
    cpSync(SITE_FOLDER, info.outputPath('site'), { recursive: true });
    mkdirSync(info.outputPath('site/blog'));
    for (const name of ['post', 'index'])
      writeFileSync(info.outputPath(`site/blog/${name}.html`), '<h1>A post</h1>');
    const { url, close } = await serveSite(info.outputPath('site'), '/');
    await open(page, url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const path of ['blog/post.html', 'blog/?seed=1']) {
      await page.goto(url + path);
      await expect(page.getByRole('heading')).toHaveText('A post');
    }
    await close();
    await open(page, `${url}index.html${SMALL}`);
  });
});

test('clicks hit after a move to a screen of another density', async ({ page }) => {
  // As documented: only a query for the old resolution hears of it.
  await page.addInitScript(() => {
    const real = matchMedia.bind(window);
    const density = real('all');
    window.matchMedia = (query) => (query === '(resolution: 1dppx)' ? density : real(query));
  });
  await open(page, FORKED);
  const maze = mazeOf(page);
  const { x, y } = (await locateCells(page, maze))(1);
  await page.evaluate(() => {
    window.devicePixelRatio = 2;
    matchMedia('(resolution: 1dppx)').dispatchEvent(new Event('change'));
  });
  await page.mouse.click(x, y);
  await expectAt(page, maze, 1);
});

test('Enter that confirms a word in Safari leaves the field open', async ({ page }) => {
  await open(page, SMALL);
  await button(page, 'Choose a maze').click();
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await seed.fill('迷宫');
  await seed.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: false });
  await expect(seed).toBeFocused();
  await seed.press('Enter');
  await expect(page).toHaveURL(new RegExp(encodeURIComponent('迷宫')));
});

test('sound resumes after an interruption', async ({ page }) => {
  await page.addInitScript(() => {
    const sound = { state: 'interrupted' };
    Object.assign(window, { sound });
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => sound.state });
    AudioContext.prototype.resume = async () => void (sound.state = 'running');
  });
  await open(page, SMALL);
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: 'Sounds' }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('application').focus();
  await beginRun(page, 1);
  expect(await page.evaluate('sound.state')).toBe('running');
});

test('the logo needs no font, and Settings links to every licence', async ({ page }) => {
  await open(page, SMALL);
  await expect(page.getByRole('heading', { name: 'clew', exact: true })).toHaveText('');
  await button(page, 'Settings').click();
  const opening = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'Licences' }).click();
  const notices = (await opening).locator('body');
  for (const name of [
    'pixi.js',
    'pdfkit',
    'fontkit',
    'uqr',
    'Inter',
    'Workbox',
    'Gelasio',
    'David Bau',
  ])
    await expect(notices).toContainText(name);
});
