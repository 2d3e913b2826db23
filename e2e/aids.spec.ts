import { themes } from '../src/draw/themes.ts';
import { solveSteps } from '../src/index.ts';
import { picture } from './pixels.ts';
import {
  beginRun,
  button,
  changeMaze,
  drawnLink,
  expect,
  expectAt,
  FORKED,
  mazeOf,
  open,
  pressAll,
  test,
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
  await button(page, 'Go on').click();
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
