import { describe, expect, test } from 'vitest';
import { shortestWin } from '../../core/distances.ts';
import { EAST, SOUTH } from '../../core/grid/square.ts';
import { Rooms } from '../../draw/inside/rooms.ts';
import { look, REACH } from '../../draw/inside/sight.ts';
import { threadsOf } from '../../draw/inside/threads.ts';
import { Run } from '../../game/run.ts';
import { drawn, mazeOf, VARIETIES, walk } from '../../game/testing.ts';
import { eyeOf } from './eye.ts';
import { Walker } from './walker.ts';

const SLOPE = 1.8;
const FRAME = 16;

/** The eye in each frame of a walk to the goal, with a turn to every side on the way. */
function* eyesAlong(maze, rooms) {
  const walker = new Walker(maze, maze.start);
  for (const cell of shortestWin(maze, maze.start).slice(0, 30)) {
    for (const facing of [undefined, 0, 2]) {
      walker.aim(cell, facing);
      while (walker.advance(3 * FRAME)) yield eyeOf(rooms, walker).eye;
    }
    expect([walker.place, eyeOf(rooms, walker).room]).toEqual([
      maze.grid.layout.centre(cell),
      cell,
    ]);
  }
}

test.each(VARIETIES)('on %o, every ray ends on a wall, in every frame of a walk', (variety) => {
  const maze = mazeOf({ seed: 'sight', size: variety.shape === 'circle' ? '5' : '8', ...variety });
  const rooms = new Rooms(maze);
  for (const eye of eyesAlong(maze, rooms)) {
    const ends = look(rooms, eye, SLOPE).spans.filter(
      ({ side, distance }) => side.kind === 'wall' || distance > REACH,
    );
    let covered = -SLOPE;
    for (const { left, right } of ends.sort((one, other) => one.left - other.left)) {
      if (left < covered + 1e-3) covered = Math.max(covered, right);
    }
    expect(covered).toBeCloseTo(SLOPE);
  }
});

describe('sight', () => {
  //  0 ─ 1 ─ 2
  //          │
  //  3 ─ 4 ─ 5
  const rooms = new Rooms(drawn(3, 2, 3, [0, 1, 2, 5, 4, 3]));
  const eye = { x: 0.5, y: 0.5, room: 0, angle: 0, height: 0.5 };
  const seen = (sight) => [...new Set(sight.glimpses.map(({ room }) => room))];

  test('goes down a corridor, but not round its corner or through a locked door', () => {
    expect(seen(look(rooms, eye, 1))).toEqual([0, 1, 2, 5]);
    expect(seen(look(rooms, eye, 1, (room) => room === 2))).toEqual([0, 1]);
  });

  test('shows a wall the narrower, the further off it is', () => {
    const end = look(rooms, eye, 1).spans.find(
      ({ room, side }) => room === 2 && side.slot === EAST,
    );
    expect([end.left, end.right, end.distance]).toEqual([-0.2, 0.2, 2.5]);
  });

  test('takes in no more of a large open field than of a small one', () => {
    const [small, large] = [40, 400].map((size) => {
      const field = new Rooms(mazeOf({ size: `${size}`, openings: 100 }));
      return look(field, { ...eye, angle: 0.7 }, SLOPE).spans.length;
    });
    expect(large).toBe(small);
  });

  test('tells the way under a bridge from the way over it', () => {
    const woven = new Rooms(mazeOf({ seed: 'sight', size: '8', weave: 100 }));
    const bridge = woven.maze.grid.plan.crossings.findIndex((_, cell) => woven.isBridge(cell));
    const kinds = (room) =>
      woven
        .sidesOf(room)
        .map(({ kind }) => kind)
        .sort()
        .join();
    expect([kinds(bridge), kinds(~bridge)]).toEqual([
      'gap,gap,parapet,parapet',
      'mouth,mouth,wall,wall',
    ]);
  });
});

describe('a walker', () => {
  const maze = drawn(3, 2, 3, [0, 1, 2, 5, 4, 3]);

  test('goes round the corners to a cell, and the thread is not there before it', () => {
    const walker = new Walker(maze, 0);
    const { board } = walk(new Run(maze), [1, 2, 5]);
    const laid = () =>
      [0, 1, 2, 5].filter((cell) => threadsOf({ maze, board }, walker.route).thread(cell).length);
    walker.aim(5);
    expect([walker.route, laid()]).toEqual([[0, 1, 2, 5], [0]]);
    while (walker.advance(FRAME))
      expect(walker.place.x === 2.5 || walker.place.y === 0.5).toBe(true);
    expect([walker.angle, laid()]).toEqual([Math.PI / 2, [0, 1, 2, 5]]);
  });

  test('takes a step back without turning', () => {
    const walker = new Walker(maze, 1, EAST);
    walker.aim(0, EAST);
    while (walker.advance(FRAME)) expect(walker.angle).toBeCloseTo(0);
  });

  test('cuts where motion is reduced', () => {
    const walker = new Walker(maze, 0);
    walker.aim(2, SOUTH);
    expect([walker.advance(Infinity), walker.place.x, walker.angle]).toEqual([
      false,
      2.5,
      Math.PI / 2,
    ]);
  });
});
