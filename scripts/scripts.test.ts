import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OLDEST } from './oldest-browsers.js';

function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'clew-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

/** Runs install.js as that version of Node, beside installed packages and a stand-in for npm. */
function install(version: string, vite = '') {
  const cwd = folderOf({
    'node.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
    'node_modules/vite/index.js': vite,
    npm: '#!/bin/sh\necho npm $1',
    'npm.cmd': '@echo npm %1',
  });
  cpSync('scripts/install.js', join(cwd, 'install.mjs'));
  const options = { cwd, env: { ...process.env, PATH: cwd }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, ['-r', './node.cjs', 'install.mjs'], options);
}

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s gets one line', (version) => {
  const { status, stdout, stderr } = install(version);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^Clew needs Node 20\.19.*22\.12.*\n$/);
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s starts', (version) => {
  expect(install(version)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('packages that cannot load are installed again', () => {
  const { stdout } = install('22.12.0', 'throw new Error("Cannot find native binding");');
  expect(stdout.trim()).toBe('npm ci');
});

test('lint names what the oldest browsers lack, and nothing else', () => {
  const folder = folderOf({
    'new.ts': `document.createElement('canvas').getContext('2d')!.reset();
      export const all = [new URLSearchParams().size, URL.canParse(''), new Intl.Segmenter()];
      export const more = [new VideoDecoder(null!), new Set().size, new OffscreenCanvas(1, 1)];`,
    'new.css':
      'a:has(b):hover { grid-template: subgrid / subgrid; inset: 0; field-sizing: fixed; }',
  });
  const command = ['scripts/check-browsers.js', join(folder, 'new.ts'), join(folder, 'new.css')];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const names = [
    'reset',
    'size',
    'canParse',
    'VideoDecoder',
    'Segmenter',
    ':has',
    'subgrid',
    'field-sizing',
  ];
  expect(stderr.trim().split('\n').slice(1)).toEqual(
    names.map((name) => expect.stringContaining(name)),
  );
  expect(status).toBe(1);
});

test('the manual states the oldest browsers', () => {
  const { safari, chrome, firefox } = OLDEST;
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(
    `Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}`,
  );
});
