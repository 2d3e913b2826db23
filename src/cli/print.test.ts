import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run, scratchFolder } from './testing.ts';

describe('print', () => {
  it.each([
    ['--count 5 --per-page 2 --no-answers', 3],
    ['--count 5 --per-page 2 --level easy --paper Letter', 4],
  ])('pages %s', async (flags, pages) => {
    const file = join(scratchFolder(), 'mazes.pdf');
    const line = `print --seed fox --site example.org ${flags} --out`;
    expect(await run([...line.split(' '), file])).toEqual({ status: 0, out: '', err: '' });
    expect(readFileSync(file, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages);
  });

  it.each([
    ['--count 201', 'a.pdf', 'count must be'],
    ['--size 900', 'a.pdf', 'dense'],
    ['--count 1', 'a.svg', '.pdf'],
  ])('refuses %s --out %s and writes nothing', async (flags, name, message) => {
    const folder = scratchFolder();
    const { status, err } = await run(['print', ...flags.split(' '), '--out', join(folder, name)]);
    expect(status).toBe(2);
    expect(err).toContain(message);
    expect(readdirSync(folder)).toEqual([]);
  });
});
