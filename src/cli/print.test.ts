import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

  it('makes a book of a mix, and says where it is too short for a printer', async () => {
    const file = join(scratchFolder(), 'book.pdf');
    const line = 'print --book --paper 6x9 --shape square,hex,circle --count 3 --seed a --out';
    const { status, err } = await run([...line.split(' '), file]);
    expect([status, err]).toEqual([0, expect.stringContaining('has 8 pages')]);
    expect(readFileSync(file, 'latin1').match(/MediaBox \[0 0 432 648\]/g)).toHaveLength(8);
  });

  it('reads what solve does: pictures, and text with flags for its signs', async () => {
    const [folder, out] = ['src/formats/read/picture/fixtures', join(scratchFolder(), 'a.pdf')];
    const pictures = [`${folder}/lines.jpg`, `${folder}/released.png`];
    expect((await run(['print', ...pictures, '--out', out])).status).toBe(0);
    const print = (...flags) =>
      run(['print', '-', '--out', out, '--force', ...flags], {
        input: '#####\n#S?E#\n#?#?#\n#~~?#\n#####',
      });
    expect(await print()).toMatchObject({ status: 2, err: expect.stringContaining('--wall') });
    expect((await print('--wall', '#')).status).toBe(0);
  });

  it('prints files, and names one that is no maze', async () => {
    const [good, bad, out] = ['good', 'bad', 'a.pdf'].map((name) => join(scratchFolder(), name));
    writeFileSync(good, '#####\n#S G#\n#####\n');
    writeFileSync(bad, '');
    expect((await run(['print', good, bad, '--out', out])).err).toContain(`"${bad}": `);
    expect((await run(['print', good, good, '--per-page', '1', '--out', out])).status).toBe(0);
    expect(readFileSync(out, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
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
