import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generators } from '../core/generators/table.ts';
import { clew } from './clew.ts';
import { openOutput } from './output.ts';
import { fakeIo, run, scratchFolder } from './testing.ts';

const outputTo = (out, io = fakeIo()) => openOutput({ values: { out }, switches: new Set() }, io);

const citing = (code) => (error) => JSON.stringify(error.phrase).includes(code);

it.each(['solve - --json', 'check -', 'help'])('%s to a full disk fails', async (line) => {
  const full = Object.assign(new Error(), { code: 'ENOSPC', errno: -constants.errno.ENOSPC });
  const io = { ...fakeIo(), stdout: new Writable({ write: (_, __, done) => done(full) }) };
  io.stdin.end((await run('generate --seed fox')).out);
  expect(await clew(line.split(' '), io)).toBe(2);
  expect(io.stderr.text).toContain('cannot write the output');
});

it.each([
  ['--weave 50 --format pdf', 'too dense'],
  ['--format png --cell-pixels 20', 'too dense'],
  ['--format svg', 'too dense'],
  ['--weave 50', 'crossings'],
  ['--shape hex', 'square cells'],
])('a huge maze with %s is refused before it is made', async (flags, reason) => {
  const carve = vi.spyOn(generators.division, 'carve');
  onTestFinished(() => carve.mockRestore());
  const { status, err } = await run(`generate --size 4096 --algo division ${flags}`);
  expect([status, err]).toEqual([2, expect.stringContaining(reason)]);
  expect(carve).not.toHaveBeenCalled();
});

describe('--out', () => {
  it('refuses the name of a kind of file that it cannot write, but not any name for text', async () => {
    const folder = scratchFolder();
    for (const name of ['m.stl', 'm.3MF', 'm', 'm.1', 'm.lay', 'tmp.Xa81bQ0zLk']) {
      const { status } = await run(['generate', '--out', join(folder, name)]);
      expect([name, status]).toEqual([name, /stl|3MF/.test(name) ? 2 : 0]);
    }
    expect(readdirSync(folder)).toHaveLength(4);
  });

  it('takes the format from the extension, unless --format is given', async () => {
    const folder = scratchFolder();
    await run(['generate', '--out', join(folder, 'a.SVG')]);
    await run(['generate', '--out', join(folder, 'b.svg'), '--format', 'tiles']);
    expect(readFileSync(join(folder, 'a.SVG'), 'utf8')).toContain('<svg');
    expect(readFileSync(join(folder, 'b.svg'), 'utf8')).toMatch(/^#{21}\n/);
    expect(readdirSync(folder)).toEqual(['a.SVG', 'b.svg']);
  });

  it('replaces a file only with --force, through a link and keeping it private', async () => {
    const folder = scratchFolder();
    const [file, link] = [join(folder, 'mine.txt'), join(folder, 'link.txt')];
    writeFileSync(file, 'mine');
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    expect((await run(['generate', '--out', link])).err).toContain('--force');
    expect(readFileSync(file, 'utf8')).toBe('mine');
    expect((await run(['generate', '--out', link, '--force'])).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toMatch(/^# # #/);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  it('spares a file that appears while it is writing', async () => {
    const file = join(scratchFolder(), 'late.txt');
    const output = outputTo(file);
    writeFileSync(file, 'theirs');
    await expect(output.write(['ours'])).rejects.toSatisfy(citing('EEXIST'));
    expect(readFileSync(file, 'utf8')).toBe('theirs');
  });

  it('leaves nothing behind when writing fails halfway', async () => {
    const folder = scratchFolder();
    function* failing() {
      yield 'half';
      throw new Error('broken');
    }
    await expect(outputTo(join(folder, 'a.txt')).write(failing())).rejects.toThrow('broken');
    expect(readdirSync(folder)).toEqual([]);
  });

  it('refuses a folder, or a file in a folder that is missing', () => {
    const folder = scratchFolder();
    expect(() => outputTo(folder)).toThrow('is a folder');
  });

  it('says why in either language', async () => {
    const args = ['generate', '--out', join(scratchFolder(), 'missing', 'a.txt')];
    expect((await run(args)).err).toMatch(/^clew: cannot write .*: no such file or directory\n$/);
    expect((await run([...args, '--lang=zh'])).err).toMatch(
      /^clew：无法写入 .*：文件或目录不存在\n$/,
    );
  });
});

describe('standard output', () => {
  it('makes no more than a slow reader has taken', async () => {
    let made = 0;
    function* counting() {
      while (++made < 100) yield 'chunk';
    }
    void outputTo('-', { stdout: new Writable({ write() {} }) }).write(counting());
    await setImmediate();
    expect(made).toBe(1);
  });
});
