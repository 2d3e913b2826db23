import { themes } from '../src/draw/themes.ts';
import { locateCells, picture } from './pixels.ts';
import {
  button,
  drawnLink,
  expect,
  fakeShareSheet,
  position,
  pressAll,
  expectAt,
  FORKED,
  mazeOf,
  moveCount,
  open,
  PHONE,
  solutionOf,
  stroke,
  SWEEP,
  test,
  winDialog,
} from './support.ts';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swipes run to the next junction and win, and the page stays put', async ({ page }) => {
    const swipe = (x: number, y: number) =>
      stroke(
        page,
        [0, 40, 120].map((far) => ({ x: 180 + x * far, y: 450 + y * far })),
      );
    await open(page, FORKED);
    // A browser that takes a touch for scrolling or refreshing cancels its pointer.
    const taken = await page.evaluateHandle(() => {
      const events: string[] = [];
      for (const type of ['pointercancel', 'scroll']) {
        addEventListener(type, () => events.push(type), true);
      }
      return events;
    });
    for (const [x, y, cell] of [
      [0, -1, 0],
      [0, 1, 4],
      [0, -1, 1],
    ]) {
      await swipe(x, y);
      await expectAt(page, mazeOf(page), cell);
    }
    await swipe(1, 0);
    await expect(winDialog(page)).toContainText('7 moves; the fewest possible is 5');
    expect(await taken.jsonValue()).toEqual([]);
  });

  test('a tap on the next cell moves, however small the cells', async ({ page }) => {
    await open(page, '?seed=a&size=19x26');
    const maze = mazeOf(page);
    const { x, y } = (await locateCells(page, maze))(solutionOf(maze)[1]);
    await page.touchscreen.tap(x, y);
    await expect(moveCount(page)).toHaveText('1 move');
  });

  test(
    'the dot stays in sight in the corners that the minimap and the buttons cover',
    SWEEP,
    async ({ page }) => {
      await open(page, '?seed=m1&size=40x40&openings=100');
      const corners = {
        'row 1, column 40': 'd'.repeat(39),
        'row 40, column 1': 'a'.repeat(39) + 's'.repeat(39),
      };
      for (const [corner, keys] of Object.entries(corners)) {
        await pressAll(page, keys.split(''));
        await expect(position(page)).toContainText(`At ${corner}.`);
        // Only the dot is wider than the thread.
        expect((await picture(page)).hasSquare(themes.light.thread, 10)).toBe(true);
      }
    },
  );

  test('the second tap of a double tap on the winning move presses nothing', async ({
    page,
    context,
  }) => {
    await open(page, drawnLink(1, 3, 2, [0, 1, 2]));
    const device = await context.newCDPSession(page);
    await device.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await pressAll(page, ['s', 's']);
    const { x, y } = (await button(page, 'Next maze').boundingBox())!;
    for (const place of [
      [x + 20, y + 20],
      [4, 4],
    ])
      await page.touchscreen.tap(place[0], place[1]);
    await device.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await button(page, 'Race your best').tap();
    await expect(page).toHaveURL(/maze=.*ghost=best/);
  });

  test('Share sends the size that is still being typed, where a tap leaves the field in focus', async ({
    page,
  }) => {
    await open(page, '?seed=a&size=5x5');
    const shared = await fakeShareSheet(page);
    await button(page, 'Choose a maze').tap();
    await page.getByLabel('Size').clear();
    await page.keyboard.type('9x7');
    // On iOS a button never takes the focus.
    await button(page, 'Share').dispatchEvent('click');
    expect((await shared()).url).toMatch(/\?seed=a&size=9x7$/);
  });

  test('dragging the thread wins on every kind of maze', SWEEP, async ({ page }) => {
    for (const kind of ['5x5&weave=100', '4x4&shape=hex', '5x4&shape=triangle', '3&shape=circle']) {
      await open(page, `?seed=drag&size=${kind}`);
      const maze = mazeOf(page);
      await stroke(page, solutionOf(maze).map(await locateCells(page, maze)));
      await expect(winDialog(page)).toBeVisible();
    }
  });
});

test('a double click does not press the button that takes the place of the first', async ({
  page,
}) => {
  await open(page, '?seed=a&size=8x6&tab=make');
  await button(page, 'Play it').click();
  const solve = button(page, 'Solve');
  const presses = await solve.evaluateHandle((element) => {
    const counts: number[] = [];
    element.addEventListener('click', ({ detail }) => counts.push(detail));
    return counts;
  });
  await solve.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await solve.click();
  expect(await presses.jsonValue()).toEqual([1]);
});

test('the mouse drags along corridors but not through walls, and clicks its way back', async ({
  page,
}) => {
  await open(page, FORKED);
  const maze = mazeOf(page);
  const placeOf = await locateCells(page, maze);
  const point = (cell: number) => page.mouse.move(placeOf(cell).x, placeOf(cell).y);
  const click = (cell: number) => page.mouse.click(placeOf(cell).x, placeOf(cell).y);
  await point(0);
  await page.mouse.down();
  for (const cell of [1, 5, 6, 10, 11]) await point(cell);
  await page.mouse.up();
  await expectAt(page, maze, 10);
  await click(3);
  await click(1);
  await expectAt(page, maze, 1);
  await expect(moveCount(page)).toHaveText('7 moves');
});
