import { generators } from '../src/core/generators/table.ts';
import { generate } from '../src/index.ts';
import { picture } from './pixels.ts';
import {
  beginRun,
  button,
  changeMaze,
  expect,
  keysAlong,
  mazeOf,
  open,
  pressAll,
  solutionOf,
  test,
  winByKeys,
  winDialog,
  withholdResults,
} from './support.ts';

test('every generator chosen in the page gives the library’s maze', async ({ page }) => {
  await open(page, '?seed=owl&size=6x5&algo=binary-tree');
  await button(page, /^Maze options/).click();
  await page.getByRole('heading', { name: 'Algorithm' }).click();
  for (const [algo, { title }] of Object.entries(generators)) {
    await changeMaze(page, () => button(page, new RegExp(`^${title} `)).click());
    const maze = generate({ seed: 'owl', size: '6x5', algo });
    const path = solutionOf(maze);
    await pressAll(page, keysAlong(maze, path));
    await expect(winDialog(page)).toContainText(`${path.length - 1} moves, the fewest possible`);
    await page.keyboard.press('Escape');
  }
});

test('the arrow keys alone win each kind of maze', async ({ page }) => {
  const kinds = [
    '5&shape=hex',
    '7x4&shape=triangle',
    '4&shape=circle',
    '9&mask=heart',
    '6&weave=100',
  ];
  for (const kind of kinds) {
    await open(page, `?seed=kinds&size=${kind}`);
    await winByKeys(page);
    await expect(winDialog(page)).toContainText('moves, the fewest possible');
  }
});

test('a generator that needs rows is disabled on a circle, with the reason', async ({ page }) => {
  await open(page, '?seed=owl&size=8&algo=eller');
  await button(page, /^Maze options/).click();
  await changeMaze(page, () => button(page, 'Circle').click());
  await expect(page).toHaveURL(/\?seed=owl&size=4&shape=circle$/);
  await page.getByRole('heading', { name: 'Algorithm' }).click();
  await expect(button(page, /^Eller Not here: .*rows/)).toBeDisabled();
});

test('a change made while a maze is on its way builds on that maze', async ({ page }) => {
  await open(page, '?seed=owl&size=5x5');
  await withholdResults(page);
  await button(page, /^Maze options/).click();
  await page.getByLabel('Seed').fill('wren');
  await page.getByLabel('Size').fill('6x6');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\?seed=wren&size=6x6$/);
});

test('a word or a picture becomes an outline that reaches a fresh profile', async ({
  page,
  freshProfile,
}) => {
  const choosePicture = (text: string) =>
    page.getByLabel('From a picture…').setInputFiles({
      name: 'figure.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(text),
    });
  const svg = (inside: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">${inside}</svg>`;
  /** By quarter of the maze, in reading order: whether its middle is a cell. */
  const quarters = () => {
    const { grid } = mazeOf(page);
    const { width, height } = grid.layout;
    return [0.25, 0.75].flatMap((y) =>
      [0.25, 0.75].map((x) => grid.has(grid.cellAt(x * width, y * height))),
    );
  };
  await open(page, '?seed=name&size=5x5');
  await button(page, /^Maze options/).click();
  await page.getByRole('heading', { name: 'Outline' }).click();

  await choosePicture('not a picture');
  await expect(page.getByRole('alert')).toContainText('cannot read it as a picture');
  await choosePicture(svg(''));
  await expect(page.getByRole('alert')).toContainText('shows no figure');
  await changeMaze(page, () => choosePicture(svg('<path d="M0 0h45v45h45v45H0z"/>')));
  expect(quarters()).toEqual([true, false, true, true]);
  await changeMaze(page, () => button(page, 'Triangles').click());
  expect(quarters()).toEqual([true, false, true, true]);
  await changeMaze(page, () => button(page, 'Squares').click());

  await page.getByLabel('A word or name').fill('Li');
  await changeMaze(page, () => page.keyboard.press('Enter'));
  await expect(page).toHaveURL(/mask=cells1\./);
  const { grid } = mazeOf(page);
  expect(grid.cellCount).toBeLessThan(0.7 * grid.size);
  await page.reload();
  const friend = await freshProfile(page.url());
  expect((await picture(friend)).unlike(await picture(page))).toBe(0);
  await winByKeys(friend);
});

test('a level puts its recipe in the link, and Next maze keeps the level', async ({ page }) => {
  await open(page, '?seed=owl&size=5x5');
  await button(page, /^Maze options/).click();
  await changeMaze(page, () => button(page, 'Easy').click());
  await winByKeys(page);
  await changeMaze(page, () => button(page, 'Next maze').click());
  await expect(page).toHaveURL(/\?seed=[\w-]+&size=12x9&level=easy$/);
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'true');
  await beginRun(page, 1);
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toContainText(/Best on Easy\d+:\d\d/);
});
