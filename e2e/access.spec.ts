import type { Page } from '@playwright/test';
import { expectAccessible, expectAccessibleInBoth } from './axe.ts';
import {
  button,
  expect,
  expectAt,
  FORKED,
  mazeOf,
  open,
  PHONE,
  position,
  pressAll,
  stopClock,
  SWEEP,
  test,
  winDialog,
} from './support.ts';

test('a maze is won with nothing but the accessibility tree', async ({ page }) => {
  await open(page, '?seed=listen&size=4x3&shape=hex');
  const heard = async () => /"Position": "?(.*)/.exec(await position(page).ariaSnapshot())![1];
  expect(await heard()).toMatch(/^At row 1, column 1\. Exits?: .* Goal: \d+ cells away, down/);
  // Depth-first search by ear: a new exit if there is one, else the way back.
  for (let words = await heard(); !words.includes('reached the goal'); words = await heard()) {
    const exits = /Exits?: ([^.]*)/.exec(words)![1].split(', ');
    const exit =
      exits.find((each) => !each.includes('(')) ?? exits.find((each) => each.includes('way back'))!;
    for (const way of exit.match(/up|down|left|right/g)!) {
      await button(page, `Go ${way}`).press('Enter');
    }
  }
  await expect(winDialog(page).getByRole('button', { name: 'Start the Journey' })).toBeFocused();
});

test('a gamepad wins, by pad and by stick, and takes the next step', async ({ page }) => {
  await page.clock.install();
  await open(page, FORKED);
  await stopClock(page);
  const [A, B, DOWN, RIGHT] = [0, 1, 13, 15];
  const pad = await page.evaluateHandle(() => {
    const pad = { mapping: 'standard', buttons: [] as { pressed: boolean }[], axes: [0, 0] };
    // Nobody knows what this one's buttons are, so they do nothing.
    const odd = { mapping: '', buttons: Array(17).fill({ pressed: true }), axes: [1, 1] };
    navigator.getGamepads = () => [null, pad, odd] as unknown as Gamepad[];
    dispatchEvent(new Event('gamepadconnected'));
    return pad;
  });
  const set = async (down: number[], axes = [0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) }));
    await pad.evaluate((pad, state) => void Object.assign(pad, state), { buttons, axes });
    await page.clock.runFor(40);
  };
  for (const down of [[DOWN], [], [B], []]) await set(down);
  await expectAt(page, mazeOf(page), 0);
  // A thumb that trembles is one press.
  for (const tilt of [0.7, 0.5, 0.7, 0]) await set([], [tilt, 0.1]);
  await expectAt(page, mazeOf(page), 1);
  for (const down of [[A], [A, RIGHT], []]) await set(down);
  await expect(winDialog(page)).toContainText('7 moves; the fewest possible is 5');
  await set([A]);
  await expect(page).toHaveURL(/journey=1/);
});

test('the focus follows the keyboard into the options and dialogs, and back', async ({ page }) => {
  await open(page, FORKED);
  const options = button(page, 'Choose a maze');
  await options.press('Enter');
  await expect(page.getByRole('region', { name: 'Maze options' })).toBeFocused();
  await pressAll(page, ['Tab', 'Tab', 'Tab']);
  await expect(button(page, 'Maze')).toBeFocused();
  await expect(button(page, 'Maze')).toHaveCSS('outline-style', 'solid');
  await button(page, 'Done').press('Enter');
  await expect(options).toBeFocused();
  await button(page, 'Settings').press('Enter');
  await expect(button(page, 'Close')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Settings')).toBeFocused();
});

/** Shows each screen of Play in turn. */
async function tour(page: Page, check: (scope: string) => Promise<void>) {
  const inDialog = async () => {
    await expect(page.getByRole('dialog')).toBeVisible();
    await check('dialog');
    await button(page, 'Close').click();
  };
  await button(page, 'Choose a maze').click();
  for (const name of ['Algorithm', 'Outline', 'Loops, bridges and ends']) {
    await page.getByRole('heading', { name }).click();
  }
  await page.getByLabel('Size').fill('huge');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await check('html');
  await button(page, 'Dismiss').click();
  await button(page, 'Done').click();
  await page.keyboard.press('?');
  await inDialog();
  await button(page, 'Settings').click();
  await inDialog();
  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await button(page, 'Share').click();
  await inDialog();
  await pressAll(page, 'daddd'.split(''));
  await inDialog();
  await button(page, 'Solve').click();
  await expect(button(page, 'Replay')).toBeVisible();
  await check('main');
}

test(
  'axe finds nothing on Play, its options or its dialogs, light or dark',
  SWEEP,
  async ({ page }) => {
    await open(page, '?seed=axe&size=4x1');
    await tour(page, (scope) => expectAccessibleInBoth(page, scope));
  },
);

test(
  'the other themes have enough contrast, in a dialog and under Solve',
  SWEEP,
  async ({ page }) => {
    await open(page, '?seed=axe&size=4x1');
    await button(page, 'Solve').click();
    await expect(button(page, 'Replay')).toBeVisible();
    for (const theme of ['High contrast', 'Terminal']) {
      await button(page, 'Settings').click();
      await button(page, theme).click();
      await expectAccessible(page, 'dialog', true);
      await button(page, 'Close').click();
      await expectAccessible(page, 'html', true);
    }
  },
);

const SCREENS = { upright: PHONE.viewport, 'on its side': { width: 720, height: 360 } };

for (const [held, viewport] of Object.entries(SCREENS)) {
  test(
    `on a phone ${held}, targets are 44 px and nothing overflows`,
    SWEEP,
    async ({ freshProfile }) => {
      const page = await freshProfile(`?seed=${'w'.repeat(200)}&size=4x1`, { ...PHONE, viewport });
      await tour(page, async (scope) => {
        const controls = page.locator(scope).locator('button, input, select, textarea, summary');
        const faults = await controls.evaluateAll(
          (all, screenWidth) =>
            all
              .filter((control) => {
                const { width, height, left, right } = control.getBoundingClientRect();
                const fits = Math.min(width, height) >= 44 && left >= 0 && right <= screenWidth;
                return !fits && control.checkVisibility() && !control.closest('.narrator');
              })
              .map((control) => control.outerHTML),
          viewport.width,
        );
        expect(faults).toEqual([]);
        const size = await page
          .locator('html')
          .evaluate((root) => ({ width: root.scrollWidth, height: root.scrollHeight }));
        expect(size).toEqual(viewport);
        if (scope === 'dialog') await expect(button(page, 'Close')).toBeInViewport();
      });
    },
  );
}
