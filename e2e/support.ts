import { test as base, expect, type Page } from '@playwright/test';
import { generateMaze } from '../src/core/generate.ts';
import type { Maze } from '../src/core/maze.ts';
import { readRecipe } from '../src/core/recipe.ts';
import { solveMaze } from '../src/core/solve.ts';
import { readLink, recipePart } from '../src/formats/link.ts';
import { unpackMaze } from '../src/formats/packed.ts';
import { keysFor } from '../src/game/narration.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** Every test fails on an uncaught error, or on a breach of the content security policy. */
export const test = base.extend({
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

export const canvas = (page: Page) => page.locator('.pane canvas').first();

/** Waits until no work is in hand and the stage has drawn all that there is to draw. */
export async function settled(page: Page) {
  await page.waitForFunction(async () => {
    const still = () =>
      document.querySelector('[data-settled]') && !document.querySelector('.busy');
    for (let frame = 0; frame < 3 && still(); frame++) await new Promise(requestAnimationFrame);
    return still();
  });
}

export async function open(page: Page, link = '') {
  await page.goto(link || './');
  await settled(page);
}

/** The maze that the address bar holds. */
export function mazeOf(page: Page): Maze {
  const parts = readLink(new URL(page.url()));
  return parts.maze ? unpackMaze(parts.maze) : generateMaze(readRecipe(recipePart(parts)));
}

export const solutionOf = (maze: Maze) => solveMaze(maze, { solver: 'bfs' }).path!;

/** The arrow keys that walk a path. */
export function keysAlong(maze: Maze, path: readonly number[]) {
  return path
    .slice(1)
    .flatMap((cell, at) =>
      keysFor(maze, path[at], maze.grid.slotTo(path[at], cell)).split(' then '),
    )
    .map((arrow) => `Arrow${arrow[0].toUpperCase()}${arrow.slice(1)}`);
}

export async function pressAll(page: Page, keys: readonly string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export const winDialog = (page: Page) => page.getByRole('dialog', { name: /^Solved/ });

export async function winByKeys(page: Page) {
  const maze = mazeOf(page);
  await pressAll(page, keysAlong(maze, solutionOf(maze)));
  await expect(winDialog(page)).toBeVisible();
}
