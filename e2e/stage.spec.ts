import type { Page } from '@playwright/test';
import { solveMaze } from '../src/core/solve.ts';
import { Mark } from '../src/core/trace/board.ts';
import { Cursor } from '../src/core/trace/cursor.ts';
import { prepareTimeline } from '../src/core/trace/prepare.ts';
import { Recorder } from '../src/core/trace/recorder.ts';
import { nextBacktrack } from '../src/core/trace/backtracks.ts';
import { themes } from '../src/draw/themes.ts';
import { canvas, picture } from './pixels.ts';
import {
  button,
  expect,
  keysAlong,
  mazeOf,
  open,
  PHONE,
  pressAll,
  settled,
  solutionOf,
  test,
  winByKeys,
} from './support.ts';

const { thread, wall, found, paper, washes } = themes.light;
const slider = (page: Page) => page.getByRole('slider', { name: 'Step' });

test.use({ viewport: { width: 900, height: 520 } });

for (const renderer of ['canvas', 'webgl']) {
  test(`Solve runs out, reels back and ends as the path, on the ${renderer} renderer`, async ({
    page,
  }) => {
    await open(page, `?seed=reel&size=9x6&renderer=${renderer}`);
    await expect(canvas(page)).toHaveAttribute('data-renderer', renderer);
    const maze = mazeOf(page);
    const { layout } = maze.grid;
    const placeOf = (await picture(page)).placesOf(maze);
    const recorder = new Recorder();
    solveMaze(maze, {}, recorder);
    const cursor = new Cursor(maze.grid, prepareTimeline(maze.grid, recorder.finish()));
    const backtrack = nextBacktrack(cursor)!;
    cursor.seek(backtrack - 1);
    const deadEnd = layout.centre(cursor.board.head);
    const corner = ({ x, y } = deadEnd) => placeOf({ x: x + 0.35, y: y + 0.35 });

    await button(page, 'Solve').click();
    await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(2);
    await slider(page).fill(String(backtrack - 1));
    const reached = await picture(page);
    expect(reached.at(placeOf(deadEnd))).toBe(thread);

    await button(page, 'Step forward').click();
    const reeled = await picture(page);
    expect(reeled.at(placeOf(deadEnd))).not.toBe(thread);
    expect(reeled.at(corner())).toBe(washes[Mark.Abandoned]);
    expect(reeled.count(thread)).toBeLessThan(reached.count(thread));

    await button(page, 'Step back').click();
    expect((await picture(page)).unlike(reached)).toBe(0);

    await button(page, 'Skip to the end').click();
    const end = await picture(page);
    const lit = maze.grid
      .cellsIn(maze.grid.bounds)
      .filter((cell) => end.at(corner(layout.centre(cell))) === found);
    expect(lit).toEqual(solutionOf(maze).toSorted((a, b) => a - b));
  });
}

test('the game goes on when the WebGL context is lost', async ({ page }) => {
  await open(page, '?seed=lost&size=5x4&renderer=webgl');
  const before = await picture(page);
  await canvas(page).evaluate((element: HTMLCanvasElement) =>
    element.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
  );
  await expect(canvas(page)).toHaveAttribute('data-renderer', 'canvas');
  expect((await picture(page)).unlike(before)).toBeLessThan(0.001);
  await winByKeys(page);
});

test('the game runs without WebGL, even where the link asks for it', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    const real = Object.getOwnPropertyDescriptor(prototype, 'getContext')!.value;
    prototype.getContext = function (kind: string, ...rest: unknown[]) {
      return kind.includes('webgl') ? null : real.call(this, kind, ...rest);
    };
  });
  await open(page, '?seed=plain&size=5x4&renderer=webgl');
  expect((await picture(page)).count(wall)).toBeGreaterThan(1000);
  await winByKeys(page);
});

test('an idle page asks for no frames', async ({ page }) => {
  await page.clock.install();
  await open(page, '?seed=idle&size=8x6');
  await button(page, 'Solve').click();
  await button(page, 'Pause').click();
  await settled(page);
  await page.evaluate(() => {
    const real = requestAnimationFrame;
    document.body.dataset.frames = '';
    window.requestAnimationFrame = (callback) => {
      document.body.dataset.frames += '|';
      return real(callback);
    };
  });
  await page.clock.runFor(5000);
  await expect(page.locator('body')).toHaveAttribute('data-frames', '');
  await button(page, 'Step forward').click();
  await expect(page.locator('body')).not.toHaveAttribute('data-frames', '');
});

for (const deviceScaleFactor of [1.5, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor, viewport: { width: 640, height: 400 } });
    test(`walls are crisp at a pixel ratio of ${deviceScaleFactor}`, async ({ page }) => {
      await open(page, '?seed=crisp&size=13x7');
      const shown = await picture(page);
      const placeOf = shown.placesOf(mazeOf(page));
      const [from, to] = [placeOf({ x: 0.2, y: 3.5 }), placeOf({ x: 12.8, y: 3.5 })];
      const across = Array.from({ length: to.x - from.x }, (_, x) =>
        shown.at({ x: from.x + x, y: from.y }),
      );
      expect(new Set(across)).toEqual(new Set([wall, paper]));
    });
  });
}

test('a large maze gets a camera that follows, pans, zooms and maps', async ({ page }) => {
  await open(page, '?seed=large&size=300x300');
  const maze = mazeOf(page);
  const start = await picture(page);
  await pressAll(page, keysAlong(maze, solutionOf(maze).slice(0, 120)));
  const walked = await picture(page);
  expect(walked.unlike(start)).toBeGreaterThan(0.1);
  expect(walked.count(thread)).toBeGreaterThan(start.count(thread));

  // The minimap's far corner is far from the thread.
  const box = (await canvas(page).boundingBox())!;
  await page.mouse.click(box.x + box.width - 20, box.y + 110);
  const afar = await picture(page);
  expect(afar.count(thread)).toBeLessThan(start.count(thread));

  await page.mouse.move(300, 250);
  await page.mouse.down();
  await page.mouse.move(413, 320, { steps: 3 });
  await page.mouse.up();
  const panned = await picture(page);
  const strip = (shown: typeof afar, left: number, y: number) =>
    Array.from({ length: 200 }, (_, x) => shown.at({ x: left + x, y }));
  expect(strip(panned, 213, 170)).toEqual(strip(afar, 100, 100));

  await page.mouse.wheel(0, 5000);
  await expect(button(page, 'Whole maze')).toHaveAttribute('aria-pressed', 'true');
});

test('a solve that is too fast to follow shows the whole maze, its texture and its path', async ({
  page,
}) => {
  await open(page, '?seed=far&size=1000x1000&algo=prim');
  await button(page, 'Solve').click();
  await expect(button(page, 'Whole maze')).toHaveAttribute('aria-pressed', 'true');
  const seconds =
    Number(await slider(page).getAttribute('max')) /
    Number(await page.getByRole('combobox').inputValue());
  expect(seconds).toBeCloseTo(30, -1);
  await button(page, 'Skip to the end').click();
  const end = await picture(page);
  const { left, top, right, bottom } = end.extent(thread);
  expect(Math.min(right - left, bottom - top)).toBeGreaterThan(0.9 * end.height);
  const row = Array.from({ length: 100 }, (_, x) => end.at({ x: right - 120 + x, y: top + 20 }));
  expect(new Set(row).size).toBeGreaterThan(4);
});

test.describe(() => {
  test.use(PHONE);
  test('two fingers zoom the maze, not the page', async ({ page, context }) => {
    await open(page, '?seed=pinch&size=12x12');
    const session = await context.newCDPSession(page);
    const fingers = (gap: number) =>
      [-1, 1].map((side) => ({ id: side + 1, x: 180 + side * gap, y: 330 }));
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: fingers(30),
    });
    for (const gap of [50, 80, 110]) {
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: fingers(gap),
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(button(page, 'Whole maze')).toHaveAttribute('aria-pressed', 'false');
    await expect(page.getByText('0 moves')).toBeVisible();
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });
});
