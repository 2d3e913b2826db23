import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test, vi } from 'vitest';
import { generateMaze } from '../../../core/generate.ts';
import { readRecipe } from '../../../core/recipe.ts';
import { Cursor } from '../../../core/trace/cursor.ts';
import { channelsOf } from '../../../draw/channels.ts';
import { themes } from '../../../draw/themes.ts';
import { recordBuilding, recordSolver } from '../../../worker/maze/searching.ts';
import { encodeMaze } from '../../maze/codec.ts';
import { film } from './film.ts';
import { planFrames } from './frames.ts';
import { GifWriter } from './gif.ts';
import { layOut } from './sheet.ts';
import { paintStep } from './step-canvas.ts';
import { stepToSvg } from './step-svg.ts';

function panel(caption?, recipe = {}, solver = 'bfs') {
  const maze = generateMaze(readRecipe({ seed: 'fox', size: '6x4', ...recipe }));
  const { timeline, search } = recordSolver(encodeMaze(maze), { solver });
  return { maze, cursor: new Cursor(maze.grid, timeline), search, caption };
}

test('frames are bounded, run forwards, and show the end of every track', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 8e7 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 5e6 }), (ends, speed) => {
      const positions = planFrames(ends, speed, 100).map(({ position }) => position);
      expect(positions.length).toBeLessThanOrEqual(100);
      expect(positions).toEqual([...new Set(positions)].sort((a, b) => a - b));
      expect(positions).toEqual(expect.arrayContaining([0, ...ends]));
    }),
    { seed: 1 },
  );
});

test('a short playback keeps every step and its speed, even beside a long one', () => {
  expect(planFrames([30, 1e6], 8, 400).slice(1, 31)).toEqual(
    Array.from({ length: 30 }, (_, at) => ({ position: at + 1, milliseconds: 125 })),
  );
});

test('a film is a GIF that another decoder reads, on exactly the paper of its theme', async () => {
  const panels = [panel()];
  const sheet = layOut(panels[0].maze.grid.layout, 1, 200);
  const context = createCanvas(sheet.width, sheet.height).getContext('2d');
  const shares = [];
  const onProgress = (share) => shares.push(share);
  const image = await loadImage(
    film(context, panels, { theme: themes.dark, sheet, speed: 8, onProgress }),
  );
  expect([image.width, image.height]).toEqual([sheet.width, sheet.height]);
  context.clearRect(0, 0, 1, 1);
  context.drawImage(image, 0, 0);
  expect([...context.getImageData(0, 0, 1, 1).data]).toEqual([
    ...channelsOf(themes.dark.paper),
    255,
  ]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});

test.each([
  ['dfs', { size: 40 }, 140],
  ['bfs', { size: 24, weave: 80 }, 200],
  ['astar', { size: 16, shape: 'hex' }, 240],
])('a step of %s on %j, painted over another, is as if painted afresh', (solver, recipe, side) => {
  vi.stubGlobal('ImageData', ImageData);
  const panels = [panel(undefined, recipe, solver)];
  const { maze, cursor } = panels[0];
  const sheet = layOut(maze.grid.layout, 1, side);
  const blank = () => createCanvas(sheet.width, sheet.height).getContext('2d');
  const context = blank();
  let backdrop;
  for (const position of [0, 90, 91, 120, 60, cursor.length - 9, cursor.length]) {
    cursor.seek(position);
    backdrop = paintStep(context, panels, themes.light, sheet, backdrop);
    const fresh = blank();
    paintStep(fresh, panels, themes.light, sheet);
    expect(context.canvas.data().equals(fresh.canvas.data()), `step ${position}`).toBe(true);
  }
});

test.each([
  { algo: 'kruskal' },
  { algo: 'kruskal', shape: 'circle', size: 9 },
  { algo: 'eller', shape: 'hex' },
  { algo: 'division' },
])('a step of building %j repaints little, and is as if painted afresh', (changes) => {
  const recipe = readRecipe({ seed: 'fox', size: 18, ...changes });
  const maze = generateMaze(recipe);
  const cursor = new Cursor(maze.grid, recordBuilding(recipe, false).timeline);
  const sheet = layOut(maze.grid.layout, 1, 160);
  const blank = () => createCanvas(sheet.width, sheet.height).getContext('2d');
  const context = blank();
  const cleared = vi.spyOn(context, 'clearRect');
  const paintAt = (position, on, before?) => {
    cursor.seek(position);
    return paintStep(on, [{ maze, cursor }], themes.light, sheet, before);
  };
  let backdrop = paintAt(100, context);
  cleared.mockClear();
  for (const position of [101, 102, 104, 108]) backdrop = paintAt(position, context, backdrop);
  const repainted = cleared.mock.calls.reduce(
    (sum, [, , width, height]) => sum + width * height,
    0,
  );
  expect(repainted).toBeLessThan(sheet.width * sheet.height);
  const fresh = blank();
  paintAt(108, fresh);
  const [kept, wanted] = [context, fresh].map(({ canvas }) => canvas.data());
  // Smoothed edges come out a shade apart, depending on where a line is cut off.
  expect(
    kept.reduce((most, byte, at) => Math.max(most, Math.abs(byte - wanted[at])), 0),
  ).toBeLessThan(36);
});

test('a caption stays text in an SVG', () => {
  const svg = stepToSvg([panel('<b>&'), panel('A*')], themes.light);
  expect(svg).toContain('>&#60;b&#62;&#38;</text>');
});

test('frames that hold only what changed add up to the pictures that were given', () => {
  const size = { width: 300, height: 280 };
  const first = new Uint32Array(size.width * size.height).fill(0xffffffff);
  const second = first.with(270 * 300 + 260, 0xff0000ff).with(275 * 300 + 290, 0xff00ff00);
  const frames = [first, second, second, second.with(5, 0xff0000ff)];
  const gif = new GifWriter(size, frames);
  for (const frame of frames) gif.add(frame, 100);
  const reader = new GifReader(gif.finish());
  expect(reader.frameInfo(1)).toMatchObject({ x: 260, y: 270, width: 31, height: 6 });
  const shown = new Uint8Array(4 * first.length);
  frames.forEach((frame, at) => {
    reader.decodeAndBlitFrameRGBA(at, shown);
    expect(Buffer.compare(shown, new Uint8Array(frame.buffer))).toBe(0);
  });
});
