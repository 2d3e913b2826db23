// These tests run what `npm run build` wrote. `CLEW_LIB` names another build.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';

const lib = resolve(process.env.CLEW_LIB ?? 'lib');
const folder = mkdtempSync(join(tmpdir(), 'clew-library-'));
afterAll(() => rmSync(folder, { recursive: true }));

const manual = ['README.md', 'docs/library.md'].map((page) => readFileSync(page, 'utf8')).join('');
const examples = Array.from(manual.matchAll(/```js\n(.*?)```\n\n```text\n(.*?)```/gs), (match) =>
  match.slice(1),
);

it('shows the output of every example in the manual', () => {
  expect(examples).toHaveLength(manual.split('```js\n').length - 1);
});

it.each(examples)('prints what the manual shows for example %#', (code, shown) => {
  const source = code.replace('clew-maze', pathToFileURL(join(lib, 'index.js')).href);
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: source,
    cwd: folder,
    env: { ...process.env, FORCE_COLOR: '0' },
    encoding: 'utf8',
  });
  expect(printed.replace(/ +$/gm, '').trimEnd()).toBe(shown.trimEnd());
});

it('loads only its own files at first, and nothing of the page, the command or PDF', () => {
  const loaded = new Set(['./index.js']);
  for (const file of loaded) {
    expect(file).toMatch(/^\.\//);
    const code = readFileSync(join(lib, file), 'utf8');
    expect(code).not.toMatch(/#region .*(pixi|preact|zustand|pdf|src\/(render|ui|store|cli))/);
    for (const [, imported] of code.matchAll(/^(?:im|ex)port .*["'](.+)["'];$/gm))
      loaded.add(imported);
  }
  expect(loaded.size).toBeGreaterThan(1);
});
