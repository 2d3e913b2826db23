import type { Page } from '@playwright/test';
import { EAST, SOUTH } from '../src/core/grid/square.ts';
import { Random } from '../src/core/random.ts';
import { shaky, uniform } from '../src/editor/strokes/testing.ts';
import {
  button,
  changeMaze,
  expect,
  FORKED,
  mazeOf,
  open,
  pressAll,
  stroke,
  test,
} from './support.ts';

test.use({ hasTouch: true });

/** The rows or columns of the inner walls on one side of the cells. */
function wallLines(page: Page, slot: number) {
  const { grid, passages } = mazeOf(page);
  const { columns } = grid.plan;
  return [...passages.keys()]
    .filter((cell) => ((grid.around(cell) & ~passages[cell]) >> slot) & 1)
    .map((cell) => (slot === SOUTH ? Math.floor(cell / columns) : cell % columns));
}

test('a mouse and a finger that aim at nothing draw straight walls', async ({ page }) => {
  await open(page, '?seed=fox&size=5&tab=make');
  await page.getByLabel('Columns').fill('14');
  await page.getByLabel('Rows').fill('12');
  await changeMaze(page, () => button(page, 'Start from blank').click());
  expect(mazeOf(page).grid.size).toBe(168);
  const canvas = page.locator('.pane-canvas').first();
  const box = (await canvas.boundingBox())!;
  const random = new Random('freehand', 'test');
  const line = (across: number, down: number) => {
    const x = box.x + box.width / 2 + uniform(random, -170, -70);
    const y = box.y + box.height / 2 + uniform(random, -170, -70);
    return shaky(
      random,
      [
        { x, y },
        { x: x + across, y: y + down },
      ],
      7,
      35,
    );
  };
  const byMouse = async (points: ReturnType<typeof line>) => {
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points) await page.mouse.move(x, y);
    await page.mouse.up();
  };

  const untouched = await canvas.screenshot();
  await page.mouse.move(box.x + box.width / 2 + 31, box.y + box.height / 2 + 17);
  await expect.poll(async () => untouched.equals(await canvas.screenshot())).toBe(false);

  for (const draw of [byMouse, (points: ReturnType<typeof line>) => stroke(page, points)]) {
    for (const [along, crosswise, points] of [
      [SOUTH, EAST, line(270, 0)],
      [EAST, SOUTH, line(0, 270)],
    ] as const) {
      await changeMaze(page, () => draw(points));
      expect(wallLines(page, crosswise)).toEqual([]);
      expect(new Set(wallLines(page, along)).size).toBe(1);
      expect(wallLines(page, along).length).toBeGreaterThan(4);
      await changeMaze(page, () => button(page, 'Undo').click());
    }
  }
});

test('the keyboard edits, and says what it did', async ({ page }) => {
  await open(page, `?tab=make${FORKED}`);
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const said = page.getByRole('status', { name: 'Editor' });
  await button(page, 'Add goal').press('Enter');
  await pressAll(page, ['ArrowRight', 'Shift+ArrowRight']);
  await expect(said).toHaveText('Wall drawn. At row 1, column 2. Open: down, left.');
  await expect(verdict).toContainText('No path.');
  await pressAll(page, ['ArrowDown', 'Space']);
  await expect(said).toContainText('Goal added. At row 2, column 2, a goal.');
  await expect(verdict).toHaveText('Solvable in 2 moves. 4 cells cut off.');
  await pressAll(page, ['3', 'Space']);
  await expect(said).toContainText('Picked up.');
  await pressAll(page, ['Space']);
  await expect(said).toContainText('Nothing changed.');
  await pressAll(page, ['ArrowLeft', 'Space']);
  await expect(said).toHaveText('Cell taken out. At row 2, column 1, left out.');
  await pressAll(page, ['ArrowUp', 'Space', 'ArrowRight', 'Space']);
  await expect(said).toContainText('At row 1, column 2, the start.');
});
