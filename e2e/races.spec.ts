import type { Page } from '@playwright/test';
import { picture } from './pixels.ts';
import {
  beginRun,
  button,
  changeMaze,
  expect,
  fakeShareSheet,
  mazeOf,
  moveCount,
  open,
  settled,
  stopClock,
  test,
  winByKeys,
  winDialog,
} from './support.ts';

const LINK = '?seed=race&size=4x4';

/** Wins in exactly so many seconds, on a clock that stands still. */
async function winIn(page: Page, seconds: number) {
  const { finish } = await beginRun(page, 1);
  await page.clock.fastForward(1000 * seconds);
  await finish();
  await expect(winDialog(page)).toBeVisible();
}

async function send(page: Page, name: string) {
  const shared = await fakeShareSheet(page);
  await winDialog(page).getByRole('button', { name, exact: true }).click();
  return shared();
}

test('a friend races a ghost, and sends theirs back', async ({ page, freshProfile }) => {
  await page.clock.install();
  await open(page, LINK);
  await stopClock(page);
  await winIn(page, 9);
  const challenge = await send(page, 'Send your ghost');
  expect(challenge.text).toBe('Can you beat my 0:09?');

  const friend = await freshProfile('');
  await friend.clock.install();
  await open(friend, challenge.url);
  await expect(friend.getByText('ghost 0:09')).toBeVisible();
  await stopClock(friend);
  await winIn(friend, 7);
  await expect(winDialog(friend)).toContainText('You beat the ghost by 2.0 s');

  await page.goto((await send(friend, 'Send your ghost back')).url!);
  await expect(page.getByText('ghost 0:07')).toBeVisible();
  await winIn(page, 8);
  await expect(winDialog(page)).toContainText('The ghost won by 1.0 s');

  await friend.clock.resume();
  await open(friend, challenge.url!.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText(/not its ghost: .*cut off/);
  await winIn(friend, 1);
});

test('your best run sets off with your first move, and moves as it did', async ({ page }) => {
  await page.clock.install();
  await open(page, LINK);
  await stopClock(page);
  await winIn(page, 500);
  await page.clock.resume();
  await winDialog(page).getByRole('button', { name: 'Race your best' }).click();
  await page.reload();
  await expect(page.getByText('ghost 8:20')).toBeVisible();
  const maze = mazeOf(page);
  const before = await picture(page);
  const goal = before.placesOf(maze)(maze.grid.layout.centre(maze.goals[0]));
  const ghostIsHome = async () => (await picture(page)).at(goal) !== before.at(goal);
  await page.clock.fastForward(600_000);
  const { finish } = await beginRun(page, 1);
  expect(await ghostIsHome()).toBe(false);
  await page.clock.fastForward(600_000);
  await expect.poll(ghostIsHome).toBe(true);
  await finish();
  await expect(winDialog(page)).toContainText('The ghost won');
});

test('a ghost that finds a run in progress says so, once, and leaves it be', async ({ page }) => {
  await open(page, LINK);
  await winByKeys(page);
  const { url } = await send(page, 'Send your ghost');
  await open(page, LINK);
  await beginRun(page, 2);
  await open(page, url);
  await expect(page.getByText('Restart to race the ghost')).toBeVisible();
  await expect(moveCount(page)).toHaveText('2 moves');
  await page.reload();
  await expect(page.getByText(/^ghost \d/)).toBeVisible();
  expect(await page.getByText('Restart to race the ghost').count()).toBe(0);
});

test('the daily maze builds a streak, and its result gives nothing away', async ({
  page,
  freshProfile,
  baseURL,
}) => {
  await open(page, LINK);
  for (const [date, days] of [
    ['2027-01-04', '1 day'],
    ['2027-01-05', '2 days'],
  ]) {
    await page.clock.setFixedTime(`${date}T12:00`);
    await page.reload();
    await settled(page);
    await changeMaze(page, () => button(page, 'Daily').click());
    await winByKeys(page);
    await expect(winDialog(page)).toContainText(`Daily streak: ${days}.`);
  }
  const [title, time, bar, link] = (await send(page, 'Share')).text!.split('\n');
  expect([title, bar]).toEqual(['Clew daily 2027-01-05', '🟥🟥🟥🟥🟥 100% direct']);
  expect(time).toContain('2-day streak');
  expect(link).toBe(`${baseURL}?daily=2027-01-05`);
  const friend = await freshProfile(link, { timezoneId: 'Pacific/Kiritimati' });
  expect(mazeOf(friend).recipe).toEqual(mazeOf(page).recipe);

  await page.clock.setFixedTime('2027-01-07T12:00');
  await page.reload();
  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toContainText('Daily streak0 days');
});
