import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { openOutput } from './output.ts';
import { fakeIo, run, scratchFolder } from './testing.ts';

const outputTo = (out, io = fakeIo()) => openOutput({ values: { out }, switches: new Set() }, io);

const citing = (code) => (error) => JSON.stringify(error.phrase).includes(code);

describe('--out', () => {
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
    expect(() => outputTo(folder)).toThrow('shell.folder');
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
