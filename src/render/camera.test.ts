import { expect, test } from 'vitest';
import { contains } from '../draw/boxes.ts';
import { Camera } from './camera.ts';

function cameraOn(side, focus = { x: 0.5, y: 0.5 }) {
  const camera = new Camera();
  camera.resize({ width: 1200, height: 800, pixelRatio: 2 });
  camera.open({ left: 0, top: 0, right: side, bottom: side }, focus);
  return camera;
}

const sees = ({ window, scale }, { x, y }) =>
  x * scale > window.left &&
  x * scale < window.right &&
  y * scale > window.top &&
  y * scale < window.bottom;

test('a small maze is shown whole, at whole pixels a cell', () => {
  const camera = cameraOn(17);
  expect(camera.showsAll).toBe(true);
  expect(camera.scale % 1).toBe(0);
  expect(sees(camera, { x: 0, y: 0 }) && sees(camera, { x: 17, y: 17 })).toBe(true);
  expect(17 * camera.scale).toBeGreaterThan(0.9 * 800);
});

test('a maze too large to read opens close up, on its focus', () => {
  const camera = cameraOn(4096, { x: 3000, y: 70 });
  expect(camera.showsAll).toBe(false);
  expect(sees(camera, { x: 3000, y: 70 })).toBe(true);
});

test.each([0.5, 750, 1499.5])('a panel that narrows the view leaves a focus at %d in it', (at) => {
  const focus = { x: at, y: at };
  const camera = cameraOn(1500, focus);
  const { origin } = camera;
  camera.resize({ width: 700, height: 600, pixelRatio: 2 }, focus);
  expect(sees(camera, focus)).toBe(true);
  camera.resize({ width: 1200, height: 800, pixelRatio: 2 }, focus);
  expect(camera.origin).toEqual(origin);
});

test('zooming keeps the point under the pointer, and stops at the whole maze', () => {
  const camera = cameraOn(500, { x: 250, y: 250 });
  const pointer = { x: 900, y: 200 };
  const before = camera.toMaze(pointer);
  camera.zoomAt(pointer, 1.7);
  expect(camera.toMaze(pointer).x).toBeCloseTo(before.x, 1);
  expect(camera.toMaze(pointer).y).toBeCloseTo(before.y, 1);
  camera.zoomAt(pointer, 1e-6);
  expect(camera.showsAll).toBe(true);
  expect(500 * camera.scale).toBeGreaterThan(0.9 * 800);
});

test('panning cannot lose the maze', () => {
  const camera = cameraOn(500);
  camera.panBy({ x: -1e6, y: -1e6 });
  expect(sees(camera, { x: 499.5, y: 499.5 })).toBe(true);
});

test('following brings a point into view, and then comes to rest', () => {
  const camera = cameraOn(500);
  const point = { x: 40, y: 30 };
  let frames = 0;
  while (frames < 200 && camera.follow(point, 16)) frames++;
  expect(frames).toBeGreaterThan(5);
  expect(frames).toBeLessThan(200);
  expect(sees(camera, point)).toBe(true);
});

test.each([
  ['close up', 100],
  ['whole', 30],
])('the followed cell is never under the minimap or the buttons: %s', (_, side) => {
  const covered = [
    { left: 800, top: 20, right: 1180, bottom: 320 },
    { left: 20, top: 690, right: 400, bottom: 780 },
  ];
  for (const x of [0.5, side / 2, side - 0.5]) {
    for (const y of [0.5, 3.5, side - 0.5]) {
      const camera = cameraOn(side, { x, y });
      camera.follow({ x, y }, Infinity, covered);
      const { origin, scale } = camera;
      const place = { x: origin.x + x * scale, y: origin.y + y * scale };
      expect([sees(camera, { x, y }), covered.some((box) => contains(box, place))]).toEqual([
        true,
        false,
      ]);
      expect(camera.follow({ x, y }, Infinity, covered)).toBe(false);
    }
  }
});
