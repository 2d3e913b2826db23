import {
  beginRun,
  button,
  changeMaze,
  drawnLink,
  expect,
  expectAt,
  FORKED,
  keysAlong,
  mazeOf,
  moveCount,
  open,
  position,
  pressAll,
  solutionOf,
  stopClock,
  SWEEP,
  test,
  winByKeys,
  winDialog,
} from './support.ts';

test('the page opens onto a maze that the arrow keys win, with no click first', async ({
  page,
}) => {
  await page.setViewportSize({ width: 500, height: 420 });
  await open(page);
  await expect(page).toHaveURL(/\?seed=[a-z]+-[a-z]+-\d+&size=\d+x\d+$/);
  await winByKeys(page);
  const moves = solutionOf(mazeOf(page)).length - 1;
  await expect(winDialog(page)).toContainText(`${moves} moves, the fewest possible`);
  await changeMaze(page, () => page.keyboard.press('Enter'));
  await expect(winDialog(page)).toBeHidden();
  await beginRun(page, 2);
});

test('no press is dropped, however fast they come', async ({ page, context }) => {
  await open(page, '?seed=fast&size=12x12');
  const maze = mazeOf(page);
  const keys = keysAlong(maze, solutionOf(maze));
  const browser = await context.newCDPSession(page);
  await Promise.all(
    keys.flatMap((key) =>
      (['keyDown', 'keyUp'] as const).map((type) =>
        browser.send('Input.dispatchKeyEvent', { type, key, code: key }),
      ),
    ),
  );
  await expect(winDialog(page)).toContainText(`${keys.length} moves, the fewest possible`);
});

test('a wall only bumps, and Shift runs to the next junction', async ({ page }) => {
  await open(page, FORKED);
  await pressAll(page, ['ArrowUp']);
  await expect(position(page)).toContainText('A wall. At row 1, column 1');
  await expect(moveCount(page)).toHaveText('0 moves');
  await page.keyboard.press('Shift+ArrowRight');
  await expectAt(page, mazeOf(page), 1);
  await page.keyboard.press('Shift+ArrowDown');
  await expectAt(page, mazeOf(page), 8);
});

test('a held key glides whatever the key repeat, and takes a turn pressed early', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, drawnLink(8, 2, 15, [0, 1, 2, 3, 4, 5, 6, 7], [5, 13]));
  await stopClock(page);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowRight');
  await expect(moveCount(page)).toHaveText('1 move');
  await page.clock.runFor(280);
  await page.keyboard.press('ArrowDown');
  await expect(moveCount(page)).toHaveText('2 moves');
  await page.clock.runFor(700);
  await expectAt(page, mazeOf(page), 13);
});

test('typing in a field moves nobody, and Enter hands the keys back', async ({ page }) => {
  await open(page, '?seed=fox&size=5x5');
  await button(page, 'Choose a maze').click();
  await page.getByLabel('Seed').selectText();
  await page.keyboard.type('dsrnhx?');
  await pressAll(page, ['ArrowRight', 'ArrowDown', 'Backspace']);
  await expect(moveCount(page)).toHaveText('0 moves');
  await changeMaze(page, () => page.keyboard.press('Enter'));
  await expect(page).toHaveURL(/\?seed=dsrnhx&size=5x5$/);
  await beginRun(page, 2);
});

const AZERTY: Record<string, string> = { w: 'z', a: 'q', q: 'a', z: 'w' };
const SIGNS: Record<string, string> = { '+': 'Equal', '-': 'Minus', '?': 'Slash', ' ': 'Space' };
const codeOf = (key: string) => SIGNS[key] ?? (key.length > 1 ? key : `Key${key.toUpperCase()}`);

/** What the browser reports for a key that the help lists. */
const LAYOUTS: Record<string, (key: string) => { key: string; code: string }> = {
  QWERTY: (key) => ({ key, code: codeOf(key) }),
  'Caps Lock': (key) => ({ key: key.length > 1 ? key : key.toUpperCase(), code: codeOf(key) }),
  AZERTY: (key) => ({
    key: AZERTY[key] ?? key,
    code: { '-': 'Digit6', '?': 'KeyM' }[key] ?? codeOf(key),
  }),
  'an input method': (key) => ({ key: key.length > 1 ? key : 'Process', code: codeOf(key) }),
};

for (const [layout, report] of Object.entries(LAYOUTS)) {
  const details = layout === 'QWERTY' ? {} : SWEEP;
  test(
    `every key in the help does what it says, with ${layout}`,
    details,
    async ({ page, context }) => {
      const browser = await context.newCDPSession(page);
      const tried = new Set(['Shift']);
      const press = async (key: string, label = key.toUpperCase()) => {
        tried.add(label);
        await Promise.all(
          (['keyDown', 'keyUp'] as const).map((type) =>
            browser.send('Input.dispatchKeyEvent', { type, ...report(key) }),
          ),
        );
      };
      await open(page, '?seed=keys&size=6x6&shape=hex&openings=100');
      const maze = mazeOf(page);
      const walk = { d: 1, c: 7, z: 13, a: 12, e: 6, q: 0, s: 6 };
      for (const [key, cell] of Object.entries(walk)) {
        await press(key);
        await expectAt(page, maze, cell);
      }
      await press('w');
      await expect(position(page)).toContainText('Two ways lead up');
      await press('u');
      await expect(moveCount(page)).toHaveText('8 moves');
      await press('x');
      await expect(moveCount(page)).toHaveText('0 moves');
      await press('h');
      await expect(position(page)).toContainText('Hint: go');

      const whole = page.getByRole('button', { name: 'Whole maze', pressed: false });
      for (const out of ['-', 'f']) {
        await press('+');
        await expect(whole).toBeVisible();
        await press(out, out === '-' ? '−' : 'F');
        await expect(whole).toBeHidden();
      }

      const step = page.getByRole('slider', { name: 'Step' });
      const speed = page.getByRole('combobox', { name: /^Speed/ });
      await press('r');
      await expect(step).toBeVisible();
      await press('End', 'End');
      await expect(step).toHaveValue((await step.getAttribute('max'))!);
      await press('Home', 'Home');
      await press('ArrowRight', '→');
      await press('ArrowRight', '→');
      await press('ArrowLeft', '←');
      await expect(step).toHaveValue('1');
      await press('b');
      await expect(step).not.toHaveValue('1');
      await press('ArrowUp', '↑');
      await expect(speed).toHaveValue('15');
      for (let notch = 0; notch < 4; notch++) await press('ArrowDown', '↓');
      await expect(speed).toHaveValue('1');
      await press('Home', 'Home');
      await press(' ', 'Space');
      await expect(button(page, 'Pause')).toBeVisible();
      await press('Escape', 'Esc');
      await expect(step).toBeHidden();

      await changeMaze(page, () => press('n'));
      await open(page, '?seed=keys&size=3x3&view=inside');
      await press('m');
      await expect(page.getByRole('button', { name: 'Map', pressed: true })).toBeVisible();
      await press('?');
      const listed = page.getByRole('dialog', { name: 'Keys' }).locator('kbd');
      await expect(listed.first()).toBeVisible();
      expect(new Set(await listed.allTextContents())).toEqual(tried);
    },
  );
}
