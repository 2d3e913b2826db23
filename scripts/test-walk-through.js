// Follows docs/walk-through.md in the built site: presses what it names, and runs what it shows.
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withSite } from './site.js';

const manual = readFileSync('docs/walk-through.md', 'utf8');
const cwd = mkdtempSync(join(tmpdir(), 'clew-walk-through-'));
const clew = `clew() { "${process.execPath}" "${resolve('lib/cli.js')}" "$@"; }`;

/** Each kind of instruction in the manual, and how to carry it out. */
const instructions = [
  [/`(\?seed=.+?)`/g, (page, link) => page.goto(link)],
  [
    / \*\*(\w.*?)\*\*/g,
    (page, name) => {
      const named = (role) => page.getByRole(role, { name, exact: true });
      return named('tab').or(named('button')).click();
    },
  ],
  [
    /Save the text as `(.+?)`/g,
    async (page, file) => {
      const copied = () => page.evaluate(() => navigator.clipboard.readText());
      await expect.poll(copied).not.toBe('');
      writeFileSync(join(cwd, file), await copied());
      await page.evaluate(() => navigator.clipboard.writeText(''));
    },
  ],
  [
    /^\$ (.+)\n((?:(?!\$ |```).*\n)*)/gm,
    (_, line, shown) => {
      const printed = execFileSync('sh', ['-c', `${clew}; ${line}`], { cwd, encoding: 'utf8' });
      expect(printed).toBe(shown);
    },
  ],
  [
    /Paste that into the page[^>]*> (.+)/g,
    async (page, verdict) => {
      const answer = readFileSync(join(cwd, 'answer.txt'), 'utf8');
      await page.evaluate((text) => navigator.clipboard.writeText(text), answer);
      await page.keyboard.press('ControlOrMeta+V');
      await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(verdict);
    },
  ],
];

const steps = instructions.flatMap(([pattern, follow]) => {
  const matches = [...manual.matchAll(pattern)];
  expect(matches.length, String(pattern)).toBeGreaterThan(0);
  return matches.map(({ index, ...words }) => ({ index, follow, words }));
});

try {
  await withSite(async (open) => {
    const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    for (const { follow, words } of steps.toSorted((one, other) => one.index - other.index)) {
      await follow(page, words[1], words[2]);
    }
  });
  console.log(`ok    docs/walk-through.md, in ${steps.length} steps`);
} finally {
  rmSync(cwd, { recursive: true });
}
