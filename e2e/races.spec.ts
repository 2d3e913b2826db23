import type { Page } from '@playwright/test';
import {
  beginRun,
  button,
  changeMaze,
  expect,
  fakeShareSheet,
  mazeOf,
  open,
  picture,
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
