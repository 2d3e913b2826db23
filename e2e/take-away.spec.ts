import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { button, expect, fakeShareSheet, open, test } from './support.ts';

test("Share's code embeds a lesson in another site, which keeps its focus and its wheel", async ({
  page,
}) => {
  await open(page, '?seed=fox&size=12x8&tab=learn&step=35');
  await fakeShareSheet(page);
  await button(page, 'Share').click();
  await button(page, 'Embed').click();
  const code = await page.getByRole('textbox', { name: 'Code to embed' }).inputValue();
  const host = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`<body style="height:3000px"><input autofocus>${code}`);
  });
  await new Promise<void>((resolve) => host.listen(0, '127.0.0.1', resolve));
  try {
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}`);
    const frame = page.frameLocator('iframe');
    const slider = frame.getByRole('slider');
    await expect(frame.getByRole('status', { name: 'This step' })).toContainText('row 3');
    await expect(page.getByRole('textbox')).toBeFocused();
    const maze = frame.getByRole('application');
    expect((await maze.boundingBox())!.height).toBeGreaterThan(340);

    await maze.click();
    await page.keyboard.press('ArrowRight');
    await expect(slider).toHaveValue('36');
    await expect(frame.getByRole('link')).toHaveAttribute('href', /step=36$/);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0);
  } finally {
    host.close();
    host.closeAllConnections();
  }
});

test('a comparison saves as a PNG and as a GIF', async ({ page }) => {
  await open(page, '?seed=fox&size=4x3&tab=learn&watch=solvers&step=5');
  for (const format of ['PNG', 'GIF']) {
    await button(page, 'Save or embed').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
    expect(readFileSync(await file.path(), 'latin1').slice(0, 4)).toContain(format);
  }
});
