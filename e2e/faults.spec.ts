import { Random } from '../src/core/random.ts';
import { writeGhost } from '../src/formats/save/ghost.ts';
import { packMaze } from '../src/formats/maze/packed.ts';
import {
  button,
  expect,
  FORKED,
  mazeOf,
  open,
  settled,
  solutionOf,
  test,
  winByKeys,
  withholdResults,
} from './support.ts';

const MAZE = '?seed=fault&size=5x4';
const LINKS = Number(process.env.MONKEY_ACTIONS ?? 150) / 3;

test('a worker that dies is reported, and the next job gets a new one', async ({ page }) => {
  await open(page, MAZE);
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => reportError(new Error('out of memory'));
  });
  await button(page, 'Solve').click();
  await expect(page.getByRole('alert')).toContainText('worker stopped');
  await button(page, 'Solve').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
});

test('a worker that falls silent can be cancelled', async ({ page }) => {
  await open(page, MAZE);
  await page.workers()[0].evaluate(() => void (self.postMessage = () => {}));
  await button(page, 'New maze').click();
  await button(page, 'Cancel').click();
  await winByKeys(page);
});

test('after Cancel, a lesson can be started again and a slider tells the truth', async ({
  page,
}) => {
  await open(page, MAZE);
  await withholdResults(page);
  await page.getByRole('tab', { name: 'Learn' }).click();
  await button(page, 'Cancel').click();
  await button(page, 'Start the lesson').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
  await withholdResults(page);
  await button(page, /^Maze options/).click();
  await page.getByRole('heading', { name: 'Loops, bridges and ends' }).click();
  await page.getByRole('slider', { name: 'Loops' }).fill('40');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('slider', { name: 'Loops' })).toHaveValue('0');
});

test('code that fails to load is reported, and the game plays on', async ({ page }) => {
  await open(page, MAZE);
  await page.route('**/assets/*.js', (route) => route.abort());
  for (const name of ['Learn', 'Make']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.getByRole('tab', { name: 'Play' }).click();
  }
  await button(page, 'Settings').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await winByKeys(page);
});

test('an edited maze whose code fails to load stays in the history', async ({ page }) => {
  await page.route('**/assets/own-mazes*.js', (route) => route.abort());
  await open(page, FORKED);
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page).toHaveURL(/seed=/);
  expect(await page.evaluate(() => navigation.entries().at(-2)?.url)).toContain(FORKED);
});

test('mutated links open a maze or say what is wrong', async ({ page }) => {
  test.setTimeout(60_000 + 1000 * LINKS);
  await open(page, MAZE);
  const maze = mazeOf(page);
  const path = solutionOf(maze);
  const ghost = writeGhost(
    path.slice(1).map((cell, at) => ({ slot: maze.grid.slotTo(path[at], cell), time: 200 * at })),
  );
  const links = [
    `${MAZE}&level=easy#ghost=${ghost}`,
    `?tab=make#maze=${packMaze(maze)}`,
    '?seed=a&size=12&shape=hex&algo=hybrid&inner=prim&mask=heart&loops=10',
    '?seed=a&size=6&tab=learn&watch=solvers&compare=dfs,bfs&step=9',
    '?seed=a&size=6&tab=learn&watch=distance&from=7',
    '?daily=2027-01-04',
    '?seed=a&size=3x2&mask=cells1.3x2.0114',
  ];
  const random = new Random(process.env.MONKEY_SEED ?? 'links', 'links');
  let refused = 0;
  for (let count = 0; count < LINKS; count++) {
    const link = random.pick(links);
    const at = 1 + random.below(link.length - 1);
    const stray = random.pick(['', '%', '0', '-', '&', '=', '#', '.', 'é', '%00', '999999']);
    const mutated =
      link.slice(0, at) + stray + (random.chance(20) ? '' : link.slice(at + random.below(3)));
    await page.evaluate((url) => {
      history.pushState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
    }, mutated);
    await settled(page);
    const alerts = await page.getByRole('alert').allTextContents();
    expect(alerts.join(), mutated).not.toMatch(/went wrong|undefined|NaN/);
    expect(mazeOf(page).grid.cellCount, mutated).toBeGreaterThan(1);
    refused += alerts.length;
  }
  expect(refused).toBeGreaterThan(LINKS / 5);
});

test('the site calls no other host, and its policy forbids it', async ({
  page,
  context,
  baseURL,
}) => {
  const hosts = new Set<string>();
  context.on('request', (request) => hosts.add(new URL(request.url()).origin));
  await open(page, MAZE);
  for (const name of ['Learn', 'Make']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.locator('.card').first()).toBeVisible();
  }
  expect([...hosts]).toEqual([new URL(baseURL!).origin]);
  const policy = await page
    .locator('meta[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
});
