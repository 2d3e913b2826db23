// Checks in Firefox, which Playwright cannot drive as installed, that the golden recipes give the
// same mazes and that the built site plays.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { createServer } from 'vite';
import { generate, solve } from '../lib/index.js';
import golden from '../src/core/fixtures/golden.json' with { type: 'json' };
import { onPath } from './browser.js';
import { settled } from './settled.js';
import { serveSite } from './site.js';

const executablePath =
  process.env.FIREFOX_PATH ?? onPath(['firefox', 'firefox-esr']).find(existsSync);
assert(executablePath, 'Install Firefox, or set FIREFOX_PATH to it.');

async function checkGolden(page) {
  const source = await createServer({ server: { port: 0 }, logLevel: 'silent' });
  try {
    const [url] = (await source.listen()).resolvedUrls.local;
    await page.goto(`${url}icon.svg`);
    const hashes = await page.evaluate(
      async (module, queries) => {
        const { mazeHash, mazeOf } = await import(module);
        return queries.map((query) =>
          mazeHash(mazeOf(Object.fromEntries(new URLSearchParams(query)))),
        );
      },
      `${url}src/core/testing.ts`,
      Object.keys(golden),
    );
    assert.deepEqual(hashes, Object.values(golden));
    console.log(`${hashes.length} golden recipes give the same mazes.`);
  } finally {
    await source.close();
  }
}

async function checkPlay(page) {
  const { url, close } = await serveSite();
  try {
    await page.goto(`${url}?seed=firefox&size=12x8`);
    await settled(page);
    const { path } = solve(generate({ seed: 'firefox', size: '12x8' }));
    const arrows = { 1: 'Right', '-1': 'Left', 12: 'Down', '-12': 'Up' };
    for (let at = 1; at < path.length; at++)
      await page.keyboard.press(`Arrow${arrows[path[at] - path[at - 1]]}`);
    await page.waitForSelector('dialog h2::-p-text(Solved)');
    await page.keyboard.press('Escape');
    await page.click('button::-p-text(Solve)');
    await page.waitForFunction(
      () => document.querySelector('[aria-label=Step]')?.valueAsNumber > 5,
    );
    console.log('A maze was won by the arrow keys, and Solve plays.');
  } finally {
    await close();
  }
}

const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
try {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  await checkGolden(page);
  await checkPlay(page);
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
