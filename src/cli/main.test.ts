import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { builtCommand, scratchFolder } from './testing.ts';

const launch = (line, cwd) => spawn(process.execPath, [builtCommand, ...line.split(' ')], { cwd });

describe('the built command', () => {
  it('ends quietly when its reader stops, as `| head` does', async () => {
    const child = launch('generate --seed a --size 500');
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ errors, status }).toEqual({ errors: '', status: 0 });
  });

  it('leaves no file when it is interrupted while writing', async () => {
    const folder = scratchFolder();
    const watcher = watch(folder);
    const child = launch('generate --size 1500 --format graph --out big.json', folder);
    await once(watcher, 'change');
    watcher.close();
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('does what each example in its manual shows', () => {
    const cwd = scratchFolder();
    const examples = readFileSync('docs/command.md', 'utf8').matchAll(
      /^\$ (.+)\n((?:(?!\$ |```).*\n)*)/gm,
    );
    const trimmed = (output) => output.replace(/ +$/gm, '');
    expect.hasAssertions();
    for (const [, line, shown] of examples) {
      const script = `clew() { "${process.execPath}" "${builtCommand}" "$@"; }; exec 2>&1; ${line}`;
      expect(trimmed(execFileSync('sh', ['-c', script], { cwd, encoding: 'utf8' })), line).toBe(
        shown,
      );
    }
  });
});
