import { button, expect, FORKED, open, test, winByKeys, withholdResults } from './support.ts';

const MAZE = '?seed=fault&size=5x4';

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
  await button(page, 'Choose a maze').click();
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
  await page.route('**/assets/keeper*.js', (route) => route.abort());
  await open(page, FORKED);
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page).toHaveURL(/seed=/);
  expect(await page.evaluate(() => navigation.entries().at(-2)?.url)).toContain(FORKED);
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
