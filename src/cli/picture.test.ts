import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './testing.ts';

const FIXTURES = 'src/formats/read/picture/fixtures';
const PHOTO = `${FIXTURES}/lines.jpg`;

/** An export without its stamp, so that it is read by sight. */
async function drawing(flags) {
  const { out } = await run(`generate --seed fox --format svg --cell-pixels 20 ${flags}`);
  return out.replace(/<metadata.*\n/, '');
}

async function answer(args, input) {
  return JSON.parse((await run(`${args} --json`, { input })).out);
}

test('a ruled picture has moves and a route, and takes ends as pixels or cells', async () => {
  const { moves, route } = await answer('solve -', readFileSync(PHOTO));
  expect(route).toHaveLength(moves + 1);
  const part = await answer(`solve ${PHOTO} --from-pixel ${route[2]} --to-pixel ${route[0]}`);
  expect(part.route).toEqual(route.slice(0, 3).reverse());
  expect(await answer(`solve ${PHOTO} --from 4,3 --to 0,0`)).toMatchObject({ moves });
  expect(await answer(`check ${PHOTO}`)).toMatchObject({ perfect: true });
});

test('--out draws on the original, unless a format or a look is asked for', async () => {
  const file = join(scratchFolder(), 'solved.png');
  const width = async (...flags) => {
    await run(['solve', PHOTO, '--out', file, '--force', ...flags]);
    return decode(readFileSync(file)).width;
  };
  const original = decode(readFileSync(`${FIXTURES}/released.png`)).width;
  expect(await width()).toBe(original);
  expect(await width('--format', 'png')).toBeGreaterThan(3 * original);
  expect(await width('--thickness', '20')).toBeGreaterThan(3 * original);
});

test('a round maze has a route and no cells', async () => {
  const input = await drawing('--shape circle --size 5');
  expect(Object.keys(await answer('solve -', input))).toEqual(['solvable', 'route']);
  for (const [args, advice] of [
    ['solve - --from 0,0', '--from-pixel'],
    ['solve - --format svg', 'only as .png'],
    ['check -', 'square cells'],
  ]) {
    expect(await run(args, { input })).toMatchObject({
      status: 2,
      err: expect.stringContaining(advice),
    });
  }
});

test('a doubt stops the answer, and names the flags', async () => {
  // A maze that falls into three parts may be misread.
  const shut =
    '+--+--+--+--+\n|S    |     |\n+--+--+  +--+\n|     |     |\n+  +--+--+  +\n|     |    G|\n+--+--+--+--+';
  const { out: svg } = await run('solve - --format svg', { input: shut });
  const input = svg.replace(/<metadata.*\n/, '');
  const { status, out, err } = await run('solve - --json', { input });
  expect([status, out]).toEqual([2, '']);
  expect(err).toMatch(/--from-pixel.*--despite-doubts/);
  expect((await run('solve - --json --despite-doubts', { input })).out).toContain('"route"');
});

test.each([
  [`solve ${PHOTO} --tiles`, '--tiles needs a PNG'],
  [`solve ${PHOTO} --from 0,0 --from-pixel 9,9`, 'either'],
  [`solve ${PHOTO} --wall x`, 'signs'],
  ['solve - --to-pixel 1,1', 'is for pictures'],
])('%s is refused', async (args, cause) => {
  expect((await run(args, { input: '#####\n#S E#\n#####' })).err).toContain(cause);
});
