import type { Page } from '@playwright/test';
import { arrowsInside } from '../src/game/inside-testing.ts';
import { expectAccessible } from './axe.ts';
import {
  button,
  expect,
  FORKED,
  mazeOf,
  moveCount,
  open,
  PHONE,
  position,
  pressAll,
  settled,
  solutionOf,
  stopClock,
  test,
  winDialog,
} from './support.ts';

const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
const inside = (page: Page) => page.locator('.inside canvas');
const map = (page: Page) => page.locator('.pane canvas');
const picture = (page: Page) =>
  inside(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

for (const shape of ['square', 'circle']) {
  test(`quick keys win from inside on ${shape} cells`, async ({ page }) => {
    await open(page, `?seed=inside&size=3&shape=${shape}&view=inside`);
    await expect(inside(page)).toBeVisible();
    await expect(map(page)).toBeHidden();
    const maze = mazeOf(page);
    const path = solutionOf(maze);
    await pressAll(
      page,
      arrowsInside(maze, path).map((arrow) => KEYS[arrow]),
    );
    await expect(winDialog(page)).toBeVisible();
    await expect(moveCount(page)).toHaveText(`${path.length - 1} moves`);
    await expect(map(page)).toBeVisible();
  });
}

test('taps and a swipe win from inside', async ({ freshProfile }) => {
  const page = await freshProfile(`?view=inside${FORKED}`, PHONE);
  const tap = (x: number) => page.touchscreen.tap(x, 380);
  for (const x of [180, 180, 30, 330, 180]) await tap(x);
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['touchStart', 120],
    ['touchMove', 180],
    ['touchMove', 240],
    ['touchEnd'],
  ] as const) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 380 }] : [] });
  }
  for (const x of [180, 180]) await tap(x);
  await expect(winDialog(page)).toContainText('5 moves');
});

test('a place looks the same after a full turn, and Map and Solve show the map beside it', async ({
  page,
}) => {
  await open(page, `?view=inside${FORKED}`);
  const turn = async (...keys: string[]) => {
    await pressAll(page, keys);
    await settled(page);
    return picture(page);
  };
  const before = await turn('ArrowLeft');
  expect(await turn('ArrowDown')).not.toBe(before);
  expect((await turn('ArrowLeft', 'ArrowLeft')) === before).toBe(true);
  await expectAccessible(page);

  await button(page, 'Map').click();
  await expect(map(page)).toBeVisible();
  await expect(page.locator('.score')).toContainText('with help');
  await button(page, 'Map').click();
  await expect(map(page)).toBeHidden();
  await button(page, 'Solve').click();
  await expect(map(page)).toBeVisible();
  await expect(inside(page)).toBeVisible();
});

test('a held pad walks to the wall, a held turn turns once, and Select shows the map', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, `?view=inside${FORKED}`);
  await stopClock(page);
  const [SELECT, UP, RIGHT] = [8, 12, 15];
  const pad = await page.evaluateHandle(() => {
    const pad = { mapping: 'standard', buttons: [] as { pressed: boolean }[], axes: [0, 0] };
    navigator.getGamepads = () => [pad] as unknown as Gamepad[];
    dispatchEvent(new Event('gamepadconnected'));
    return pad;
  });
  const hold = async (down: number, milliseconds: number) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === down }));
    await pad.evaluate((pad, buttons) => void Object.assign(pad, { buttons }), buttons);
    await page.clock.runFor(milliseconds);
  };
  await hold(UP, 900);
  await hold(RIGHT, 400);
  await expect(position(page)).toContainText('At row 1, column 4. Exits: ahead, to the right');
  await hold(SELECT, 60);
  await expect(map(page)).toBeVisible();
});
