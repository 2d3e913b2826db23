import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { drawRoute, generate, openPicture, parseMaze, solve, toPng, toSvg } from '../index.ts';

const fixture = (name) =>
  readFileSync(new URL(`../formats/read/picture/fixtures/${name}`, import.meta.url));
const fox = generate({ seed: 'fox', size: '5x4' });
const fewest = (maze) => solve(maze, { solver: 'bfs' }).path.length - 1;

test.each(['released.png', 'released.svg', 'lines.jpg', 'lines.webp'])(
  '%s opens as the maze that it shows',
  async (name) => {
    const { maze, route, doubts } = await openPicture(fixture(name));
    expect(doubts).toEqual([]);
    expect(maze.passages).toEqual(fox.passages);
    expect([fewest(maze), route.length - 1]).toEqual([fewest(fox), fewest(fox)]);
    if (name.endsWith('.png')) expect(parseMaze(fixture(name)).passages).toEqual(fox.passages);
    else expect(() => parseMaze(fixture(name))).toThrow('openPicture');
  },
);

test.each(['square', 'hex', 'triangle', 'circle'])(
  'the route through an export of %s cells meets no wall, and is drawn in red',
  async (shape) => {
    const png = await toPng(generate({ seed: 'fox', shape, size: 6 }), { cellPixels: 20 });
    const { route, from, to } = await openPicture(png);
    expect([route[0], route.at(-1)]).toEqual([from, to]);
    const [before, after] = [decode(png), decode(await drawRoute(png, route))];
    for (const [x, y] of route.slice(0, route.length / 2)) {
      const at = y * before.width + x;
      expect(Math.max(...before.palette[before.data[at]])).toBeGreaterThan(200);
      if (shape !== 'square') expect(after.data[3 * at + 1]).toBeLessThan(100);
    }
    expect([...after.data.subarray(0, 3)]).toEqual([255, 255, 255]);
  },
);

test('ends are given in pixels', async () => {
  const png = await toPng(fox);
  const { route } = await openPicture(png);
  const part = await openPicture(png, { from: route[3], to: route[1] });
  expect(part.route).toEqual(route.slice(1, 4).reverse());
  expect(fewest(part.maze)).toBe(2);
  await expect(openPicture(png, { from: [5000, 1] })).rejects.toThrow('outside the picture');
  await expect(openPicture(png, { from: '1,2' })).rejects.toThrow('[x, y]');
  await expect(openPicture('maze.png')).rejects.toThrow('bytes');
});

test('an export that was edited is read by what it shows', async () => {
  const other = generate({ seed: 'hen', size: '5x4' });
  const stampOf = (file) => file.lastIndexOf(file.includes('<svg') ? '<metadata' : 'tEXt') - 4;
  for (const write of [toPng, toSvg]) {
    const [drawing, stamp] = [Buffer.from(await write(other)), Buffer.from(await write(fox))];
    const file = Buffer.concat([
      drawing.subarray(0, stampOf(drawing)),
      stamp.subarray(stampOf(stamp)),
    ]);
    expect((await openPicture(file)).maze.passages).toEqual(other.passages);
  }
  const resaved = `\ufeff${toSvg(fox).replaceAll('\n', '\r\n')}`;
  expect(parseMaze(Buffer.from(resaved)).passages).toEqual(fox.passages);
});

test('a reading in doubt is set apart from the answer', async () => {
  const walledUp = { ...fox, passages: fox.passages.slice() };
  const { path } = solve(fox);
  for (const step of [0, path.length - 2]) {
    fox.grid.close(walledUp.passages, path[step], fox.grid.slotTo(path[step], path[step + 1]));
  }
  const opened = await openPicture(Buffer.from(toSvg(walledUp).replace(/<metadata.*\n/, '')));
  expect(opened.doubts).not.toEqual([]);
  expect([opened.maze, opened.from, opened.route]).toEqual([undefined, undefined, null]);
  expect(opened.guess.from).toHaveLength(2);
});
