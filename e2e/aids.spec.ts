import { themes } from '../src/draw/themes.ts';
import { solveSteps } from '../src/index.ts';
import { expectAccessible } from './axe.ts';
import { picture } from './pixels.ts';
import {
  beginRun,
  button,
  changeMaze,
  drawnLink,
  expect,
  expectAt,
  fakeShareSheet,
  FORKED,
  mazeOf,
  open,
  position,
  pressAll,
  test,
  winByKeys,
  winDialog,
} from './support.ts';

const NO_RECORD = 'You had help on this maze, so this run sets no record';

test('Solve starts where the player stands, leaves the run as it was, and is owned up to', async ({
  page,
}) => {
  await open(page, FORKED);
  const { maze, path, finish } = await beginRun(page, 4);
  const before = await picture(page);
  await button(page, 'Solve').click();
  const step = page.getByRole('slider', { name: 'Step' });
  const { length } = solveSteps(maze, { solver: 'dfs', from: path[4] });
  expect(length).not.toBe(solveSteps(maze, { solver: 'dfs' }).length);
  await expect(step).toHaveAttribute('max', String(length));
  await button(page, 'Skip to the end').click();
  await button(page, 'Back to my run').click();
  expect((await picture(page)).unlike(before)).toBe(0);
  await finish();
  await expect(winDialog(page)).toContainText(NO_RECORD);
  await expect(button(page, /ghost|Race your best/)).toHaveCount(0);
});

test('Space pauses a Solve that was clicked, and New maze leaves nothing of it', async ({
  page,
}) => {
  await open(page, '?seed=long&size=30x20');
  await button(page, 'Solve').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await button(page, 'Play').click();
  await changeMaze(page, () => button(page, 'New maze').click());
  await expect(page.getByRole('slider', { name: 'Step' })).toBeHidden();
  const drawn = await picture(page);
  await page.reload();
  expect((await picture(page)).unlike(drawn)).toBe(0);
});

test('Solve says where no path leads to the goal', async ({ page }) => {
  await open(page, drawnLink(3, 1, 2, [0, 1]));
  await button(page, 'Solve').click();
  await expect(page.getByRole('status').getByText('No path leads')).toBeVisible();
});

test('a hint shows the way, and Play then says that the maze has had help', async ({ page }) => {
  await open(page, FORKED);
  await button(page, 'Hint').click();
  await expect(position(page)).toContainText('Hint: go right');
  expect((await picture(page)).count(themes.light.guide)).toBeGreaterThan(100);
  await expect(page.getByText('with help')).toBeVisible();
});

test('on the daily, Hint asks first, and its result is there to paste after a reload', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-04T12:00');
  await open(page, '?daily=today');
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('with help');
  await expectAccessible(page, 'dialog');
  await button(page, 'Keep trying').click();
  await winByKeys(page);
  await page.reload();
  await expect(winDialog(page)).toContainText('Daily streak: 1 day.');
  const shared = await fakeShareSheet(page);
  await winDialog(page).getByRole('button', { name: 'Share' }).click();
  expect((await shared()).text).toMatch(/^Clew daily 2027-01-04\n.*\n.* 100% direct\nhttp/);
});

test('fog hides what is out of sight, and remembers what was seen', async ({ page }) => {
  await open(page, FORKED);
  const maze = mazeOf(page);
  const farEnd = (await picture(page)).placesOf(maze)(maze.grid.layout.centre(8));
  const farEndHidden = async () => (await picture(page)).at(farEnd) === themes.light.rock;
  await open(page, `?view=fog${FORKED}`);
  expect(await farEndHidden()).toBe(true);
  await pressAll(page, ['ArrowRight', 'Shift+ArrowDown']);
  await expectAt(page, maze, 8);
  await pressAll(page, Array(6).fill('u'));
  await expectAt(page, maze, 0);
  expect(await farEndHidden()).toBe(false);
  await button(page, 'Restart').click();
  expect(await farEndHidden()).toBe(true);
});

test('the review names the costliest wrong turn, and clicks through to a solver', async ({
  page,
}) => {
  await open(page, FORKED);
  await pressAll(page, 'swdsdawddss'.split(''));
  const dialog = winDialog(page);
  await expect(dialog).toContainText('11 moves; the fewest possible is 5');
  await dialog.getByText('Compare with the algorithms').click();
  await expect(dialog).toContainText('wrong turn, at row 1, column 2, cost 4 moves');
  await expect(dialog).toContainText(/You\s*9/);
  await expect(dialog.getByRole('img', { name: /^Your route/ })).toBeVisible();
  await button(page, /^Watch Breadth-first/).click();
  await expect(page.getByRole('tab', { name: 'Learn', selected: true })).toBeVisible();
  await expect(page).toHaveURL(/solver=bfs/);
  await page.getByRole('tab', { name: 'Play' }).click();
  await button(page, 'Result').click();
  await expect(dialog).not.toContainText(NO_RECORD);
});
