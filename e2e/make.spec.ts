import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { between, type Point } from '../src/core/grid/geometry.ts';
import { exportMaze } from '../src/formats/write/export.ts';
import { parseMaze } from '../src/formats/read/parse.ts';
import { expectAccessibleInBoth } from './axe.ts';
import { locateCells } from './pixels.ts';
import {
  button,
  expect,
  fakeShareSheet,
  FORKED,
  mazeOf,
  open,
  PHONE,
  pressAll,
  settled,
  solutionOf,
  SWEEP,
  test,
  winByKeys,
} from './support.ts';

const MAKE = `?tab=make${FORKED}`;

const status = (page: Page, name: string) => page.getByRole('status', { name });
const verdict = (page: Page) => status(page, 'Verdict');

async function openMake(page: Page, link = MAKE) {
  await open(page, link);
  await expect(verdict(page)).toContainText('Solvable');
  await settled(page);
}

async function downloadBy(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

const choose = (page: Page, name: string, text: string) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('strokes are undone whole, survive a reload, share and play', async ({
  page,
  freshProfile,
}) => {
  await openMake(page, '?seed=fox&size=4x3&tab=make');
  const original = page.url();
  const at = await locateCells(page, mazeOf(page));
  const drag = async (...places: Point[]) => {
    await page.mouse.move(places[0].x, places[0].y);
    await page.mouse.down();
    for (const { x, y } of places) await page.mouse.move(x, y);
    await page.mouse.up();
  };
  await button(page, 'Start from blank').click();
  await expect(verdict(page)).toHaveText('Solvable in 5 moves.');
  const [left, right] = [between(at(0), at(4), 0.5), between(at(3), at(7), 0.6)];
  await drag(between(left, right, -0.1), between(left, right, 1.1));
  await expect(verdict(page)).toHaveText('No path. The start reaches 4 of 12 cells.');

  await pressAll(page, ['Control+z', 'Control+z']);
  await expect(page).toHaveURL(original);
  await pressAll(page, ['Control+Shift+z', 'Control+y']);
  await expect(verdict(page)).toContainText('No path.');
  await button(page, 'Connect').click();
  await expect(verdict(page)).toHaveText('Solvable in 5 moves.');

  await button(page, 'Erase').click();
  await drag(at(4), at(0));
  await button(page, 'Cut out').click();
  await drag(at(5), at(6));
  await drag(at(0), at(1));
  await drag(at(11), at(9));
  await button(page, 'Add goal').click();
  await drag(at(10));
  await expect(verdict(page)).toContainText('Solvable in 4 moves.');
  const maze = mazeOf(page);
  expect(maze).toMatchObject({ start: 1, goals: [9, 10], grid: { cellCount: 10 } });

  await page.reload();
  await expect(verdict(page)).toContainText('Solvable in 4 moves.');
  const shared = await fakeShareSheet(page);
  await button(page, 'Share').click();
  const friend = await freshProfile((await shared()).url!);
  expect(mazeOf(friend)).toEqual(maze);
  await winByKeys(friend);
  await page.goBack();
  await expect(page).toHaveURL(original);
});

test('a circle says why it takes no mask and no text', async ({ page }) => {
  await openMake(page, '?seed=fox&size=3&shape=circle&tab=make');
  await page.keyboard.press('3');
  await expect(page.locator('.notice')).toContainText('Nothing can be cut out');
  await expect(button(page, 'Cut out')).toBeDisabled();
  await button(page, 'Export').click();
  await expect(button(page, 'ASCII')).toBeDisabled();
  await expect(page.getByText('text needs square cells')).toBeVisible();
});

test('mazes open by drop, paste and picker, and a bad file changes nothing', async ({ page }) => {
  await open(page, FORKED);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['#####\n#S E#\n#####\n'], '<b>line.txt'));
    return data;
  });
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(verdict(page)).toHaveText('Solvable in 2 moves.');
  await expect(status(page, 'Opened')).toHaveText('Opened "<b>line.txt".');

  await choose(page, 'shut.txt', '######\n#S #E#\n######\n');
  await expect(verdict(page)).toHaveText('No path. The start reaches 2 of 3 cells.');
  const before = page.url();
  await choose(page, 'photo.jpg', '\0\0\0');
  await expect(page.getByRole('alert')).toContainText(/^Cannot open "photo.jpg": .* nor a PNG/);
  await expect(page).toHaveURL(before);

  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('1,0,1\n1,0,1\n1,0,1\n1,0,1\n'));
  await page.getByRole('tab', { name: 'Learn' }).click();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(verdict(page)).toHaveText('Solvable in 3 moves.');
  await expect(status(page, 'Opened')).toContainText(/the pasted text.*gaps/);
  await page.getByRole('tab', { name: 'Play' }).click();
  await winByKeys(page);
});

test('every format downloads as the library writes it', async ({ page }) => {
  await openMake(page, '?seed=red/fox&size=5x4&tab=make');
  const maze = mazeOf(page);
  await button(page, 'Export').click();
  await page.getByLabel('With the solution').check();
  await page.getByLabel('Wall thickness').fill('30');
  await page.getByLabel('Walls').fill('#000080');
  await expect(page.getByRole('img', { name: 'Preview of the picture' })).toBeVisible();
  const options = { path: solutionOf(maze), thickness: 30, wallColour: '#000080' };
  for (const title of ['SVG', 'PNG', 'ASCII', 'Box', 'Graph']) {
    await button(page, title).click();
    const chunks = await exportMaze(maze, { ...options, format: title });
    const { bytes } = await downloadBy(page, `Download ${title}`);
    expect(bytes).toEqual(Buffer.concat([...chunks].map((chunk) => Buffer.from(chunk))));
  }
  await button(page, 'Clew file').click();
  const file = await downloadBy(page, /^Download/);
  expect([file.name, parseMaze(file.bytes).recipe]).toEqual(['maze-red-fox.json', maze.recipe]);
  await button(page, 'PDF').click();
  await page.getByLabel('With the solution').uncheck();
  const pdf = await downloadBy(page, /^Download/);
  expect([pdf.name, pdf.bytes.toString('latin1', 0, 5)]).toEqual(['maze-red-fox.pdf', '%PDF-']);
});

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g)!.length;

test('a worksheet is previewed, cancelled and downloaded', async ({ page }) => {
  await openMake(page, '?seed=fox&size=60&tab=make');
  await button(page, 'Worksheet').click();
  const count = page.getByRole('spinbutton', { name: 'Mazes' });
  await button(page, '6').click();
  await expect(page.getByRole('alert')).toContainText('too dense for 6 a page');
  await page.getByLabel('Level').selectOption('Rising');
  await count.fill('200');
  await page.getByLabel('Title').fill('Лабиринты');
  await expect(status(page, 'Pages')).toHaveText('Page 1 of 68');
  await button(page, 'Next page').click();
  await expect(page.getByRole('img', { name: 'Preview of page 2' })).toBeVisible();

  // Held up on its way to the PDF code, the job is still in hand however fast the machine is.
  await page.context().route('**/pdf-*.js', () => {});
  await button(page, 'Download PDF').click();
  await expect(page.getByRole('progressbar', { name: 'Making the worksheet' })).toBeVisible();
  await button(page, 'Cancel').click();
  await page.context().unrouteAll();
  await count.fill('7');
  const { name, bytes } = await downloadBy(page, 'Download PDF');
  expect([name, pagesIn(bytes)]).toEqual(['maze-fox-worksheet.pdf', 4]);
});

test('a book shows facing pages, and the browser prints those', async ({ page }) => {
  await openMake(page, '?seed=fox&size=8&tab=make');
  await button(page, 'Worksheet').click();
  await button(page, 'Book').click();
  await expect(status(page, 'Pages')).toHaveText('Page 1 of 66');
  await button(page, 'Next page').click();
  await expect(page.getByRole('img', { name: 'Preview of page 3' })).toBeVisible();
  await page.locator('#printout').waitFor({ state: 'attached' });
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/MediaBox \[0 0 432 648\]/g)).toHaveLength(2);
});

test(
  'the browser prints the whole maze in black on white, or says why not',
  SWEEP,
  async ({ page }) => {
    const print = async (link: string) => {
      await page.emulateMedia({ media: null, colorScheme: 'dark' });
      await open(page, link);
      await page.locator('#printout').waitFor({ state: 'attached' });
      expect(pagesIn(await page.pdf())).toBe(1);
      await page.emulateMedia({ media: 'print' });
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    };
    await print('?seed=<i>fox&size=90x40&tab=learn');
    await expect(page.getByRole('figure')).toHaveText('<i>foxsize 90x40 · Clew');
    await expect(page.getByRole('figure').locator('[stroke="#000000"]').first()).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.getByRole('main')).toBeHidden();
    await print('?seed=fox&size=300');
    await expect(page.getByRole('figure')).toContainText('300x300 is too dense for one page');
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws, and a second finger takes the stroke back', async ({ page }) => {
    await openMake(page);
    const at = await locateCells(page, mazeOf(page));
    const device = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const line = async () => {
      const [top, end] = [between(at(1), at(2), 0.5), between(at(6), at(9), 0.5)];
      await touch('touchStart', between(top, end, -0.2));
      await touch('touchMove', end);
      await expect(verdict(page)).toHaveText('No path. The start reaches 4 of 12 cells.');
    };
    const before = page.url();
    await line();
    await touch('touchStart', between(at(5), at(6), 0.5), at(11));
    await touch('touchEnd');
    await expect(verdict(page)).toHaveText('Solvable in 5 moves.');
    await expect(page).toHaveURL(before);
    await line();
    await touch('touchEnd');
    await expect(page).not.toHaveURL(before);
    await button(page, 'Undo').tap();
    await expect(page).toHaveURL(before);
  });

  test('a name and a blank sheet come back into sight', async ({ page }) => {
    await openMake(page);
    const stage = page.locator('.stage');
    await page.getByText('Outline', { exact: true }).tap();
    await page.getByLabel('A word or name').fill('Lily');
    await page.keyboard.press('Enter');
    await expect(stage).toBeInViewport({ ratio: 0.99 });
    await button(page, 'Start from blank').tap();
    await expect(stage).toBeInViewport({ ratio: 0.99 });
  });

  test('axe finds nothing in any section, and targets are 44 px', SWEEP, async ({ page }) => {
    // Keys bring the most tools.
    await openMake(page, '?seed=fox&size=4x3&rules=keys&tab=make');
    for (const section of ['Edit', 'Open', 'Export', 'Worksheet']) {
      await button(page, section).tap();
      await expect(button(page, section)).toHaveAttribute('aria-pressed', 'true');
      await expectAccessibleInBoth(page);
      const sides = await page
        .locator('button, input, select, summary')
        .filter({ visible: true })
        .evaluateAll((all: HTMLElement[]) =>
          all.flatMap((one) => [one.offsetWidth, one.offsetHeight]),
        );
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
      await expect(page.locator('.actions button').last()).toBeInViewport({ ratio: 1 });
    }
  });
});

test('a puzzle is made by clicks and keys, with a verdict under its rules', async ({ page }) => {
  await openMake(page);
  const at = await locateCells(page, mazeOf(page));
  const click = (cell: number) => page.mouse.click(at(cell).x, at(cell).y);
  await expect(button(page, 'Door')).toBeHidden();
  const rules = page.getByRole('combobox', { name: 'Rules' });
  await rules.selectOption('keys');
  await expect(verdict(page)).toContainText('It is too easy');
  await button(page, 'Door').click();
  await click(7);
  await expect(verdict(page)).toHaveText('No solution under these rules.');
  await pressAll(page, ['5', 'ArrowDown', 'Space']);
  await expect(status(page, 'Editor')).toContainText('Here is the round key.');
  await expect(verdict(page)).toHaveText('Solvable in 7 moves.');
  await expectAccessibleInBoth(page);

  await rules.selectOption('minotaur');
  await expect(button(page, 'Door')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(verdict(page)).toHaveText('Solvable in 7 moves.');
});
