import { expectAccessibleInBoth } from './axe.ts';
import { button, changeMaze, expect, open, PHONE, test, winByKeys, winDialog } from './support.ts';

test.use(PHONE);

test('the first win leads into the Journey, whose stars the chooser shows', async ({ page }) => {
  await open(page, '?seed=a&size=3x3');
  await winByKeys(page);
  await changeMaze(page, () => button(page, 'Start the Journey').tap());
  await expect(page).toHaveURL(/\?journey=1$/);
  await winByKeys(page);
  await expect(winDialog(page).getByRole('img', { name: '3 stars' })).toBeVisible();
  await changeMaze(page, () => page.keyboard.press('Enter'));
  await expect(button(page, 'Choose a maze')).toHaveAccessibleDescription('2 · Shapes');

  await button(page, 'Choose a maze').tap();
  await expect(page.getByText('3 of 24 stars')).toBeVisible();
  await expectAccessibleInBoth(page);
  await button(page, 'Minotaur').tap();
  await changeMaze(page, () => button(page, 'Level 48').tap());
  await expect(button(page, 'Wait')).toBeVisible();
});

test('the calendar opens a past day, and shows its result', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 1, 2, 12));
  await open(page, '?puzzle=today');
  await button(page, 'Choose a maze').tap();
  await button(page, 'Month before').tap();
  await button(page, 'January 4').tap();
  await changeMaze(page, () => button(page, /^Daily puzzle/).tap());
  await expect(page).toHaveURL(/puzzle=2027-01-04/);
  await winByKeys(page);
  await page.keyboard.press('Escape');
  await button(page, 'Choose a maze').tap();
  await expect(button(page, 'January 4, solved: Daily puzzle')).toBeVisible();
  await expect(button(page, /^Daily puzzle/)).toContainText('Solved in');
  await expectAccessibleInBoth(page);
});
