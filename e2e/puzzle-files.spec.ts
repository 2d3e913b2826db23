import { expect, open, test } from './support.ts';

test('Make opens text under the chosen rules, and names them where they are missing', async ({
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
  await expect(page.getByText('open it with the rules set to keys')).toBeVisible();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('keys');
  await choose();
  await expect(page.getByRole('status', { name: 'Opened' })).toContainText('vault.txt');
});
