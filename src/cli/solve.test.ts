import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run, scratchFolder } from './testing.ts';

const lines = (...rows) => `${rows.join('\n')}\n`;
const ring = lines('#######', '#S    #', '# ### #', '#  E  #', '#######');
const blocked = lines('#######', '#S  #E#', '#######');

describe('solve', () => {
  it('counts the fewest moves by default', async () => {
    const { status, out } = await run('solve - --json', { input: ring });
    expect(status).toBe(0);
    expect(out).toMatch(/^\{"solvable":true,"moves":4,"visited":\d+\}\n$/);
  });

  it('shows the solved maze, with the summary kept apart', async () => {
    const { out, err } = await run('solve - --format tiles', { input: ring });
    expect(out).toBe(lines('#######', '#S    #', '#*### #', '#**E  #', '#######'));
    expect(err).toMatch(/^Solved in 4 moves/);
  });

  it('shows the region that it reached where there is no path', async () => {
    expect(await run('solve - --format tiles', { input: blocked })).toEqual({
      status: 1,
      out: lines('#######', '#S..#E#', '#######'),
      err: 'No path; bfs visited 3 cells.\n',
    });
    const { status, out } = await run('solve - --json', { input: blocked });
    expect([status, out]).toEqual([1, '{"solvable":false,"moves":null,"visited":3}\n']);
  });

  it('does not call a maze unsolvable because a solver gave up', async () => {
    const island = lines(
      '#######',
      '#S    #',
      '#     #',
      '#  E  #',
      '#     #',
      '#     #',
      '#######',
    );
    const { out } = await run('solve - --json --solver wall-follower', { input: island });
    expect(JSON.parse(out)).toMatchObject({
      solvable: true,
      moves: null,
      gaveUp: expect.any(String),
    });
  });

  it.each(['5,1', '5, 1', '(5,1)', '5 1'])('starts from %j', async (from) => {
    const { out } = await run(['solve', '-', '--json', '--from', from, '--to', '1,3'], {
      input: ring,
    });
    expect(JSON.parse(out).moves).toBe(6);
  });

  it.each([
    ['--from 0,0', '--from 0,0 is inside a wall'],
    ['--to 7,1', '--to 7,1 is outside the maze, which runs from 0,0 to 6,4'],
    ['--to 3', '--to must be a column and a row'],
  ])('refuses %s', async (flag, message) => {
    const { status, err } = await run(`solve - ${flag}`, { input: ring });
    expect(status).toBe(2);
    expect(err).toContain(message);
  });

  it('tells of ends that it chose on standard error only', async () => {
    const { out, err } = await run('solve - --json', { input: ring.replace(/[SE]/g, ' ') });
    expect(JSON.parse(out).solvable).toBe(true);
    expect(err).toContain('from 1,1 to 5,3');
  });

  it('solves a maze that text cannot show, and exports it', async () => {
    const input = (await run('generate --seed a --shape hex --format json')).out;
    expect(await run('solve -', { input })).toMatchObject({
      status: 0,
      out: '',
      err: expect.stringMatching(/^Solved/),
    });
    const file = join(scratchFolder(), 'solved.svg');
    expect((await run(['solve', '-', '--json', '--out', file], { input })).out).toContain('true');
    expect(readFileSync(file, 'utf8')).toContain('<svg');
  });

  it('refuses a huge file without reading it', async () => {
    const file = join(scratchFolder(), 'huge.txt');
    writeFileSync(file, '');
    truncateSync(file, 2 ** 33);
    expect(await run(['solve', file])).toMatchObject({
      status: 2,
      err: expect.stringContaining('MB'),
    });
  });
});

it('asks what signs mean with flags to paste, which solve and check take', async () => {
  const input = '1000\n1101\n0100\n1111';
  const asked = await run('solve -', { input });
  expect([asked.status, asked.err]).toEqual([2, expect.stringContaining("--wall '0' --floor '1'")]);
  expect(JSON.parse((await run('solve - --json --wall 0', { input })).out).moves).toBe(6);
  expect((await run('check - --floor 1', { input })).err).not.toContain('--wall');
});

it('takes no star that marks an end for a drawn path', async () => {
  expect((await run('solve -', { input: '#####\n#o *#\n#####' })).err).not.toContain('is drawn');
});
