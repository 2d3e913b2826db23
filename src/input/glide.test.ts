import { expect, test } from 'vitest';
import { Run } from '../game/run.ts';
import { steer } from '../game/steering.ts';
import { drawn } from '../game/testing.ts';
import { Glide } from './glide.ts';

//  0 ─ 1 ─ 2 ─ 3 ─ 4 ─ 5 ─ 6 ─ 7
//                      │
//                      13
const maze = drawn(8, 2, 15, [0, 1, 2, 3, 4, 5, 6, 7], [5, 13]);

function player() {
  const run = new Run(maze);
  const bumps = [];
  let now = 0;
  const glide = new Glide({
    canGo: (direction) => steer(maze, run.cell, direction).does === 'move',
    press(direction) {
      const result = steer(maze, run.cell, direction);
      if (result.does === 'move') run.move(result.slot, now);
      else bumps.push(direction);
    },
  });
  const down = (direction) => glide.press(direction, now);
  const up = (direction) => glide.release(direction);
  const tap = (direction) => {
    down(direction);
    up(direction);
  };
  const wait = (time, frame = 10) => {
    for (const end = now + time; now < end;) glide.tick((now += frame));
  };
  return { run, bumps, down, up, tap, wait };
}

test('a short press moves one cell', () => {
  const { run, down, up, wait } = player();
  down('right');
  wait(200);
  up('right');
  wait(1000);
  expect(run.cell).toBe(1);
});

test('holding glides at a steady pace, and stops at a wall without a bump', () => {
  const { run, bumps, down, wait } = player();
  down('right');
  wait(2000);
  expect(run.moves.map(({ time }) => time)).toEqual([0, 220, 330, 440, 550, 660, 770]);
  expect(bumps).toEqual([]);
});

test.each(['tap', 'down'])('a turn pressed early is taken at the next opening: %s', (how) => {
  const hands = player();
  hands.down('right');
  hands.wait(250);
  hands[how]('down');
  hands.wait(2000);
  expect([hands.run.cell, hands.bumps]).toEqual([13, []]);
});

test('a single press into a wall only bumps, and is not kept for later', () => {
  const { run, bumps, down, tap, wait } = player();
  tap('down');
  down('right');
  wait(2000);
  expect([run.cell, bumps]).toEqual([7, ['down']]);
});

test('an early turn is forgotten once every key is up', () => {
  const { run, down, up, tap, wait } = player();
  down('right');
  wait(250);
  tap('down');
  up('right');
  down('right');
  wait(2000);
  expect(run.cell).toBe(7);
});

test('the opposite key turns back at once, and does not swing to and fro', () => {
  const { run, down, wait } = player();
  down('right');
  wait(350);
  down('left');
  expect(run.cell).toBe(2);
  wait(2000);
  expect([run.cell, run.moves.length]).toEqual([0, 6]);
});

test('overlapping presses all count, however fast', () => {
  const { run, down, up } = player();
  for (let round = 0; round < 20; round++) {
    for (const key of [down, up]) ['right', 'left'].forEach(key);
  }
  expect(run.moves).toHaveLength(40);
});

test('a stall is not caught up in a burst', () => {
  const { run, down, wait } = player();
  down('right');
  wait(3000, 3000);
  wait(40);
  expect(run.cell).toBe(2);
});
