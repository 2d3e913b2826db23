import { expectAccessibleInBoth } from './axe.ts';
import { button, changeMaze, expect, mazeOf, open, pressAll, settled, test } from './support.ts';

test('a ready lesson is dragged, painted on and predicted', async ({ page }) => {
  const said = page.getByRole('status', { name: 'Step' });
  await open(page, '?seed=a&tab=learn');
  const choose = (label: string) =>
    changeMaze(page, () => page.getByLabel('Ready lessons').selectOption({ label }));
  await choose('Recursive division');
  await button(page, 'Answer').click();
  for (const part of [said, page.locator('.code [aria-current]'), page.locator('.entries')])
    await expect(part).toBeInViewport({ ratio: 0.99 });

  await choose('An overweighted A*');
  await expect(page.getByText('may miss the cheapest path')).toBeVisible();
  await button(page, 'Answer').click();
  await expectAccessibleInBoth(page);

  // The field is 10 × 7 cells, centred, and as large as fits between its rulers.
  const box = (await page.locator('.pane-canvas').first().boundingBox())!;
  const side = Math.min((box.width - 44) / 10.15, (box.height - 44) / 7.15);
  const drag = async (...cells: number[]) => {
    for (const [at, cell] of cells.entries()) {
      const [x, y] = [(cell % 10) - 4.4, Math.floor(cell / 10) - 2.9];
      await page.mouse.move(box.x + box.width / 2 + x * side, box.y + box.height / 2 + y * side);
      if (at === 0) await page.mouse.down();
    }
  };
  await drag(31, 35);
  await expect(said).toContainText('4 moves');
  await changeMaze(page, () => page.mouse.up());
  await expect(button(page, 'Answer')).toBeHidden();
  await button(page, 'Draw').click();
  await drag(27, 47);
  await changeMaze(page, () => page.mouse.up());
  expect([mazeOf(page).start, mazeOf(page).grid.cellCount]).toEqual([35, 67]);

  await button(page, 'Predict').click();
  await settled(page);
  await drag(0);
  await page.mouse.up();
  await expect(said).toContainText('No: only a cell of the frontier');
  await pressAll(page, 's s s d d d d d d Enter'.split(' '));
  await expect(said).toContainText('Right.');
});
