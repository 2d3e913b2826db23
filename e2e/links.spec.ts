import {
  beginRun,
  button,
  expect,
  fakeShareSheet,
  mazeOf,
  open,
  settled,
  test,
  withholdResults,
} from './support.ts';

const LINK = '?seed=fox&size=6x5&algo=prim';

test('Share uses the share sheet, else the clipboard, else shows the link', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `${LINK}&renderer=canvas&utm_source=chat`);
  const shared = await fakeShareSheet(page);
  await button(page, 'Share').click();
  expect((await shared()).url).toBe(baseURL + LINK);
  await expect(page.getByText('Link shared.')).toBeVisible();

  await page.evaluate(() => void Object.assign(navigator, { share: undefined }));
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(baseURL + LINK);

  await context.clearPermissions();
  await context.grantPermissions([]);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toBe(baseURL + LINK);
});

test('long work shows its progress and can be cancelled, keeping the run', async ({ page }) => {
  await open(page, '?seed=slow&size=5x5');
  await withholdResults(page);
  const { finish } = await beginRun(page, 2);
  await button(page, 'Choose a maze').click();
  await page.getByLabel('Size').fill('800');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('progressbar', { name: /^Making/ })).toHaveAttribute('value');
  await button(page, 'Cancel').click();
  await settled(page);
  expect(mazeOf(page).grid.size).toBe(25);
  await finish();
  await expect(page.getByRole('heading', { name: /^Solved/ })).toBeVisible();
});
