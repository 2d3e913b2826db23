import type { Page } from '@playwright/test';
import { flood } from '../src/core/distances.ts';
import { generateMaze } from '../src/core/generate.ts';
import { readRecipe } from '../src/core/recipe.ts';
import { solveMaze } from '../src/core/solve.ts';
import { statistics } from '../src/core/statistics.ts';
import { themes } from '../src/draw/themes.ts';
import { generators, solvers } from '../src/index.ts';
import { expectAccessible } from './axe.ts';
import { canvas, picture, pixelsOf } from './pixels.ts';
import { button, drawnLink, expect, mazeOf, open, PHONE, settled, SWEEP, test } from './support.ts';

const MAZE = '?seed=reel&size=9x6';
const slider = (page: Page) => page.getByRole('slider', { name: 'Step' });
const litLine = (page: Page) =>
  page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current]');
const sentence = (page: Page) => page.getByRole('status', { name: 'This step' });
const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('a lesson shows the line, the stack and the sentence of each step, both ways', async ({
  page,
}) => {
  await open(page, MAZE);
  await page.getByRole('tab', { name: 'Learn' }).click();
  await expect(slider(page)).toHaveValue('0');
  await page.keyboard.press('ArrowRight');
  await expect(litLine(page)).toHaveText('push the start');
  await expect(card(page, 'Stack').getByRole('button')).toHaveText(['row 1, column 1']);
  await expect(card(page, 'Stack')).toBeInViewport({ ratio: 0.99 });

  await page.keyboard.press('b');
  await expect(litLine(page)).toContainText('pop (backtrack)');
  await expect(sentence(page)).toContainText('reels back');
  const step = Number(await slider(page).inputValue());
  await expect(card(page, 'Stack')).toContainText(`${step - 2} entries`);
  await expect(card(page, 'So far')).toContainText(`Visited${step - 1} of 54Backtracked1`);
  await page.keyboard.press('ArrowLeft');
  await expect(litLine(page)).toContainText('push that neighbour');

  expect((await picture(page)).count(themes.light.guide)).toBe(0);
  await card(page, 'Stack').getByRole('button').last().focus();
  expect((await picture(page)).count(themes.light.guide)).toBeGreaterThan(100);

  await button(page, 'Go on').click();
  await slider(page).press('End');
  await expect(sentence(page)).toContainText('The goal');
  await slider(page).press('Home');
  await slider(page).press('ArrowRight');
  await expect(slider(page)).toHaveValue('1');
  await expect(button(page, 'Go on')).toBeVisible();
});

// The trace tests play every algorithm, so here every third stands for the rest.
test('solvers and generators can be watched to their end', SWEEP, async ({ page }) => {
  await open(page, '?seed=all&size=5&shape=hex&tab=learn');
  const watchEach = async (name: string, table: typeof solvers | typeof generators) => {
    for (const id of Object.keys(table)
      .filter((_, at) => at % 3 === 0)
      .reverse()) {
      await page.getByRole('combobox', { name }).selectOption(id);
      await expect(page).toHaveURL(id === 'dfs' ? /./ : new RegExp(`=${id}`));
      await settled(page);
      await slider(page).fill('1');
      await expect(litLine(page)).toBeVisible();
      await expect(sentence(page)).not.toContainText(/[{}]|^$|^[a-z]/);
      await slider(page).press('End');
      await expect(button(page, 'Replay')).toBeVisible();
    }
  };
  await watchEach('Solver', solvers);
  await button(page, 'Build').click();
  await watchEach('Generator', generators);
});

test('a comparison runs on one slider, and its table tells the truth', async ({ page }) => {
  await open(page, `${MAZE}&loops=50&tab=learn`);
  const maze = mazeOf(page);
  const cellsOf = (name: string) => page.getByRole('row', { name }).getByRole('cell');
  await button(page, 'Compare').click();
  await page.getByText('Algorithms').click();
  await button(page, 'A*').click();
  await expect(page.locator('.pane:visible')).toHaveText(['Depth-first', 'Breadth-first', 'A*']);
  await expect(page.locator('.legend li:has(.dots)')).toHaveText(['Visited / Backtracked']);
  for (const solver of ['dfs', 'bfs', 'astar'] as const) {
    const { visited, path, peak } = solveMaze(maze, { solver });
    await expect(cellsOf(solvers[solver].title)).toHaveText(
      [visited, path!.length - 1, peak].map(String),
    );
  }
  await slider(page).press('End');
  await settled(page);
  for (const pane of await page.locator('.pane canvas').all()) {
    expect((await pixelsOf(pane)).count(themes.light.found)).toBeGreaterThan(1000);
  }

  await page.getByRole('combobox', { name: 'Compare' }).selectOption('generators');
  await expect(page.locator('.pane:visible')).toHaveText(['Depth-first', 'Prim', 'Breadth-first']);
  const prim = statistics(generateMaze(readRecipe({ ...maze.recipe, algo: 'prim' })));
  await expect(cellsOf('Prim').first()).toHaveText(String(prim.deadEnds));
  await expect(cellsOf('Prim').last()).toHaveText(String(prim.solutionLength));
});

test('a solver that gives up is not ranked, and says why', async ({ page }) => {
  const island = drawnLink(4, 4, 5, [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 0], [1, 5, 9, 13]);
  await open(page, `?tab=learn&watch=solvers&compare=wall-follower,bfs&step=999${island}`);
  await expect(sentence(page)).toHaveText(
    /^Steps to finish: Breadth-first \d+\. Wall follower gave up: .*island\.$/,
  );
  await expect(page.getByRole('row', { name: 'Wall follower' })).toContainText('gave up');
});

test('after a choice with the mouse, the keys work the playback and leave the list', async ({
  page,
}) => {
  await open(page, `${MAZE}&tab=learn&watch=generator&step=5`);
  for (const name of ['Generator', 'Speed, in steps a second']) {
    const list = page.getByRole('combobox', { name });
    const [before, step] = [await list.inputValue(), Number(await slider(page).inputValue())];
    await list.click();
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    await expect(slider(page)).toHaveValue(String(step + 1));
    await expect(list).toHaveValue(before);
  }
  await page.getByRole('combobox', { name: 'Generator' }).focus();
  await page.keyboard.press('ArrowDown');
  await expect(page).toHaveURL(/algo=/);
});

test('the distance map floods from the cell that is clicked', async ({ page }) => {
  await open(page, `${MAZE}&tab=learn&watch=distance`);
  const maze = mazeOf(page);
  const box = (await canvas(page).boundingBox())!;
  const place = (await pixelsOf(canvas(page))).placesOf(maze)(maze.grid.layout.centre(22));
  await page.mouse.click(box.x + place.x, box.y + place.y);
  const farthest = Math.max(...flood(maze, [22]).distances);
  await expect(card(page, 'Distance map')).toContainText(
    `Fromrow 3, column 5Farthest cell${farthest}`,
  );
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/from=23/);
});

test('a link opens on the very step that was shared, also in a frame', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `${MAZE}&algo=kruskal&tab=learn&watch=generator`);
  await slider(page).fill('40');
  for (let step = 0; step < 5; step++) await button(page, 'Step back').click();
  await settled(page);
  const [said, shown] = [await sentence(page).innerText(), await pixelsOf(canvas(page))];
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.route('**/slides', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<body style="margin:0"><iframe src="${link}" width="1280" height="720" style="border:0;display:block">`,
    }),
  );
  await page.goto('/slides');
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('slider', { name: 'Step' })).toHaveValue('35');
  await expect(frame.getByRole('status', { name: 'This step' })).toHaveText(said);
  await expect
    .poll(async () => (await pixelsOf(frame.locator('.pane canvas'))).unlike(shown))
    .toBe(0);
});

for (const [colorScheme, screen] of [
  ['light', {}],
  ['dark', PHONE],
] as const) {
  test.describe(() => {
    test.use({ colorScheme, ...screen });
    test(
      `every lesson fits the screen and passes axe in ${colorScheme}`,
      SWEEP,
      async ({ page }) => {
        for (const lesson of ['solver=bidirectional', 'watch=generators', 'watch=distance']) {
          await open(page, `${MAZE}&tab=learn&step=20&${lesson}`);
          const note = page.locator('.note', { has: page.locator('li') });
          expect(await note.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
          await page.locator('.card').last().scrollIntoViewIfNeeded();
          await expect(page.locator('.card').last()).toBeInViewport();
          // On a phone, compared mazes make way for their table.
          if (screen === PHONE && lesson.includes('generators'))
            await canvas(page).scrollIntoViewIfNeeded();
          if (!lesson.includes('distance')) await expect(button(page, 'Go on')).toBeInViewport();
          await expect(canvas(page)).toBeInViewport({ ratio: 1 });
          expect(
            await page
              .locator('#tab-panel')
              .evaluate((panel) => panel.scrollWidth - panel.clientWidth),
          ).toBeLessThan(5);
          await button(page, 'Search').scrollIntoViewIfNeeded();
          await expectAccessible(page);
        }
      },
    );
  });
}
