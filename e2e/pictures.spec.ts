import type { Page } from '@playwright/test';
import { themes } from '../src/draw/themes.ts';
import { rings, RULED } from '../src/store/picture/testing.ts';
import { expectAccessible } from './axe.ts';
import { pixelsOf } from './pixels.ts';
import { button, expect, mazeOf, open, PHONE, test } from './support.ts';

const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });
const stage = (page: Page) => page.locator('.picture canvas[data-painted]');

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a photo gets its ends by taps and a wall by a stroke, and is solved in place', async ({
    page,
  }) => {
    await open(page, '?tab=make');
    await button(page, 'Open').tap();
    const camera = page.getByLabel('Take a photo');
    await expect(camera).toHaveAttribute('capture', 'environment');
    const buffer = Buffer.from(await rings(false).arrayBuffer());
    await camera.setInputFiles({ name: 'image.jpg', mimeType: 'image/jpeg', buffer });
    await expect(verdict(page)).toContainText('Where is the start?');

    const box = (await stage(page).boundingBox())!;
    const scale = (Math.min(box.width, box.height) - 28) / 240;
    const at = (x: number, y: number): [number, number] => [
      box.x + box.width / 2 + (x - 120) * scale,
      box.y + box.height / 2 + (y - 120) * scale,
    ];
    await page.touchscreen.tap(...at(120, 33));
    await expect(verdict(page)).toContainText('Where is the goal?');
    await page.touchscreen.tap(...at(120, 120));
    await expect(verdict(page)).toContainText('a way');

    await button(page, 'Draw').tap();
    await page.mouse.move(...at(96, 106));
    await page.mouse.down();
    await page.mouse.move(...at(96, 134));
    await page.mouse.up();
    await expect(verdict(page)).toContainText('no way');
    await button(page, 'Undo').tap();
    await expect(verdict(page)).toContainText('a way');

    const redPixels = async () => (await pixelsOf(stage(page))).count(themes.light.thread);
    const unsolved = await redPixels();
    await button(page, 'Solve').tap();
    await expect.poll(redPixels).toBeGreaterThan(2 * unsolved);
  });
});

test('a pasted screenshot is corrected by keys, outlasts a reload, and becomes a maze', async ({
  page,
}) => {
  await open(page);
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate(
    async (bytes) => {
      const picture = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...new Uint8Array(await RULED.arrayBuffer())],
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(verdict(page)).toHaveText('There is a way through. 6×6 cells');
  await expectAccessible(page, 'main');

  // The goal goes two cells back along the last row.
  await page.keyboard.press('3');
  for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await expect(button(page, 'Undo')).toBeEnabled();
  // Once the picture is read again, its gaps no longer settle the goal.
  await expect(page.getByText('The gaps in the border are taken')).toBeHidden();
  await page.reload();
  await button(page, 'Use this maze').click();
  await expect(verdict(page)).toContainText('Solvable');
  expect(mazeOf(page).goals).toEqual([33]);
});
