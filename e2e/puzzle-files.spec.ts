import { expect, open, test } from './support.ts';

test('Make opens text under the chosen rules, or under those that alone make sense of it', async ({
  page,
}) => {
  const buffer = Buffer.from('########\n#b.A@.a#\n########\n');
  const choose = () =>
    page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'vault.txt', mimeType: 'text/plain', buffer });
  await open(page, '?seed=fox&tab=make');
  await page.getByText('Open', { exact: true }).click();
  await choose();
  const opened = page.getByRole('status', { name: 'Opened' });
  await expect(opened).toContainText('read as a puzzle: Keys');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('keys');
  await choose();
  await expect(opened).toHaveText(/vault\.txt\W*$/);
});
