import type { Page } from '@playwright/test';
import { beginRun, expect, fakeShareSheet, open, stopClock, test, winDialog } from './support.ts';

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
  expect(challenge.text).toBe(`Can you beat my 0:09?\n${challenge.url}`);

  const friend = await freshProfile('');
  await friend.clock.install();
  await open(friend, challenge.url);
  await expect(friend.getByText('ghost 0:09')).toBeVisible();
  await stopClock(friend);
  await winIn(friend, 7);
  await expect(winDialog(friend)).toContainText('You beat the ghost by 2.0 s');

  expect((await send(friend, 'Send your ghost back')).url).toContain('#ghost=');
});
