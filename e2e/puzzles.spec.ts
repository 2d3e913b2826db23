import { expectAccessibleInBoth } from './axe.ts';
import { locateCells } from './pixels.ts';
import {
  button,
  expect,
  keysAlong,
  mazeOf,
  moveCount,
  open,
  PHONE,
  position,
  pressAll,
  settled,
  solutionOf,
  stroke,
  test,
  winDialog,
} from './support.ts';

const PUZZLES = [
  '?seed=a&size=5x4&rules=keys&challenge=20',
  '?seed=a&size=5x5&rules=ice&challenge=20',
  '?journey=42',
];

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps fetch the keys', async ({ page }) => {
    await open(page, PUZZLES[0]);
    const maze = mazeOf(page);
    const placeOf = await locateCells(page, maze);
    for (const { x, y } of solutionOf(maze).slice(1).map(placeOf)) await page.touchscreen.tap(x, y);
    await expect(winDialog(page)).toContainText('the fewest possible.');
  });

  test('swipes and Wait win on ice and against the Minotaur', async ({ page }) => {
    const ways = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
    for (const link of PUZZLES.slice(1)) {
      await open(page, link);
      const maze = mazeOf(page);
      for (const key of keysAlong(maze, solutionOf(maze))) {
        const [x, y] = ways[key] ?? [];
        if (key === 'Space') await button(page, 'Wait').tap();
        else
          await stroke(
            page,
            [0, 40, 90].map((far) => ({ x: 180 + x * far, y: 330 + y * far })),
          );
      }
      await expect(winDialog(page)).toContainText('the fewest possible.');
    }
  });
});

test('being caught offers a free Undo, and Solve ends in the shortest way', async ({ page }) => {
  await open(page, '?seed=a&size=5x5&rules=minotaur&challenge=0');
  await pressAll(page, ['ArrowUp', 'Space', 'Space', 'ArrowUp', 'Space', 'Space']);
  await expect(position(page)).toContainText('Caught');
  await expectAccessibleInBoth(page);
  await button(page, 'Hint').click();
  const moves = Number(
    /Undo (\d+)/.exec(
      await page
        .getByText(/^Hint: no way on/)
        .last()
        .innerText(),
    )[1],
  );
  const made = parseInt(await moveCount(page).innerText());
  for (let undone = 0; undone < moves; undone++) await button(page, 'Undo').click();
  await expect(moveCount(page)).toHaveText(new RegExp(`^${made - moves} move`));

  await button(page, 'Solve').click();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await button(page, 'Show the shortest way').click();
  await expect(page.getByText(/^The shortest way takes \d+ moves/)).toBeVisible();
  await settled(page);
});
