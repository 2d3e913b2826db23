import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { settled } from '../scripts/settled.js';
import { generateMaze } from '../src/core/generate.ts';
import type { Point } from '../src/core/grid/geometry.ts';
import type { Maze } from '../src/core/maze.ts';
import { readRecipe } from '../src/core/recipe.ts';
import { cellsAlong } from '../src/core/rules/lines.ts';
import { solveMaze } from '../src/core/solve.ts';
import { readLink, recipePart, writeLink } from '../src/formats/link.ts';
import { packMaze, unpackMaze } from '../src/formats/maze/packed.ts';
import { keysFor } from '../src/game/narration.ts';
import { placeOf } from '../src/game/places.ts';
import { drawn } from '../src/game/testing.ts';
import { inEnglish } from '../src/library/english.ts';
import { spelledOut } from '../src/store/address/journey-link.ts';

export { expect, settled };

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** Marks a long tour of many screens, shapes or browsers, which `npm run test:sweeps` runs. */
export const SWEEP = { tag: '@sweep' };

/** Every test fails on an uncaught error, or on a breach of the content security policy. */
export const test = base.extend<{
  freshProfile: (link: string, options?: BrowserContextOptions) => Promise<Page>;
}>({
  /** Opens a link in a browser profile that has never seen Clew. */
  freshProfile: async ({ browser }, use) => {
    const pages: Page[] = [];
    await use(async (link, options) => {
      const page = await browser.newPage(options);
      pages.push(page);
      await open(page, link);
      return page;
    });
    for (const page of pages) await page.close();
  },
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export async function open(page: Page, link = '') {
  await page.goto(link || './');
  await settled(page);
}

/** The maze that the address bar holds. */
export function mazeOf(page: Page): Maze {
  const parts = spelledOut(readLink(new URL(page.url())));
  return parts.maze ? unpackMaze(parts.maze) : generateMaze(readRecipe(recipePart(parts)));
}

export const solutionOf = (maze: Maze) => solveMaze(maze, { solver: 'bfs' }).path!;

/** The keys that walk a path: arrows, and Space for a wait. */
export function keysAlong(maze: Maze, path: readonly number[]) {
  return path.slice(1).flatMap((cell, at) => {
    if (cell === path[at]) return 'Space';
    const [from, next] = cellsAlong(maze.grid, [path[at], cell]);
    return keysFor(maze, from, maze.grid.slotTo(from, next)).map(
      (arrow) => `Arrow${arrow[0].toUpperCase()}${arrow.slice(1)}`,
    );
  });
}

/** The page hears each key come up as soon as it is down, so that no stall makes a press a hold. */
export async function pressAll(page: Page, keys: readonly string[]) {
  const lifting = await page.evaluateHandle(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => dispatchEvent(new KeyboardEvent('keyup', event)), {
      signal: listening.signal,
    });
    return listening;
  });
  for (const key of keys) await page.keyboard.press(key);
  await lifting.evaluate((listening) => listening.abort());
}

export const winDialog = (page: Page) => page.getByRole('dialog', { name: /^Solved/ });

export async function winByKeys(page: Page) {
  const maze = mazeOf(page);
  await pressAll(page, keysAlong(maze, solutionOf(maze)));
  await expect(winDialog(page)).toBeVisible();
}

/** The count of moves under the maze. */
export const moveCount = (page: Page) => page.locator('.score span').first();

export const position = (page: Page) => page.getByRole('status', { name: 'Position' });

export async function expectAt(page: Page, maze: Maze, cell: number) {
  await expect(position(page)).toContainText(
    new RegExp(`At ${inEnglish(placeOf(maze.grid, cell))}\\b`),
  );
}

/** Walks the first moves of the solution by arrow keys. */
export async function beginRun(page: Page, moves: number) {
  const maze = mazeOf(page);
  const path = solutionOf(maze);
  await pressAll(page, keysAlong(maze, path.slice(0, moves + 1)));
  await expectAt(page, maze, path[moves]);
  return { maze, path, finish: () => pressAll(page, keysAlong(maze, path.slice(moves))) };
}

/** Does something that opens another maze, and waits until that is drawn. */
export async function changeMaze(page: Page, action: () => Promise<unknown>) {
  const before = page.url();
  await action();
  await expect(page).not.toHaveURL(before);
  await settled(page);
}

/** Stops the page's clock, which then moves only by `page.clock.runFor`. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Stands in for the system's share sheet. The result reads what was last shared. */
export async function fakeShareSheet(page: Page) {
  await page.evaluate(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  return async (): Promise<ShareData> =>
    (await page.waitForFunction(() => Reflect.get(window, 'shared'))).jsonValue();
}

/** A link to a square maze drawn from its corridors, each a list of cells. It starts at 0. */
export const drawnLink = (...plan: Parameters<typeof drawn>) =>
  writeLink(undefined, { maze: packMaze(drawn(...plan)) });

//  0 ─ 1 ─ 2 ─ 3
//  │   │       │
//  4   5 ─ 6   7
//          │   │
//  8 ─ 9 ─ 10  11, the goal
export const FORKED = drawnLink(4, 3, 11, [4, 0, 1, 2, 3, 7, 11], [1, 5, 6, 10, 9, 8]);

/** Lets the present worker report its progress but never its result, as if the work were long. */
export async function withholdResults(page: Page) {
  await page.workers()[0].evaluate(() => {
    const post = postMessage.bind(self);
    self.postMessage = (message) => 'progress' in message && post(message);
  });
}

/** One finger, through some places, as the touch screen reports it. */
export async function stroke(page: Page, [first, ...rest]: Point[]) {
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
  for (const place of rest) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [place] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
