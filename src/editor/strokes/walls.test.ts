import { describe, expect, test } from 'vitest';
import { slotsOf } from '../../core/grid/slots.ts';
import { Random } from '../../core/random.ts';
import { mazeOf, SHAPES } from '../../game/testing.ts';
import { applyEdits } from '../edits.ts';
import { shaky, uniform } from './testing.ts';
import { wallStroke } from './walls.ts';

const SIZES = { square: 22, hex: '22x26', triangle: '26x15', circle: 11 };
/** The longest wall of each shape. */
const SIDES = { square: 1, hex: 0.58, triangle: 1.74, circle: 1.5 };
const STROKES = 30;

const at = (x, y) => ({ x, y });
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const toward = ({ x, y }, angle, length) =>
  at(x + length * Math.cos(angle), y + length * Math.sin(angle));
const blankOf = (shape) => applyEdits(mazeOf({ shape, size: SIZES[shape] }), [{ does: 'blank' }]);
const walledOf = (maze) => ({ ...maze, passages: new Uint8Array(maze.grid.size) });

function offLine(point, corners) {
  const gaps = corners.slice(1).map((to, index) => {
    const from = corners[index];
    const [toFrom, toTo, length] = [apart(point, from), apart(point, to), apart(from, to)];
    const along = (toFrom ** 2 - toTo ** 2 + length ** 2) / (2 * length);
    if (along < 0 || along > length) return Math.min(toFrom, toTo);
    return Math.sqrt(Math.max(0, toFrom ** 2 - along ** 2));
  });
  return Math.min(...gaps);
}

/** A stroke by a hand of any steadiness and speed, and the walls that it changed. */
function stroke(random, maze, does, corners, mostShake = 0.25) {
  const stride = [0.05, 0.2, 0.7, 2][random.below(4)];
  const points = shaky(random, corners, uniform(random, 0.02, mostShake), stride);
  const hand = wallStroke(maze, does, points[0]);
  for (const point of points) hand.reach(point);
  const after = applyEdits(maze, hand.edits());
  const { layout } = maze.grid;
  const walls = [...maze.passages.keys()].flatMap((cell) =>
    slotsOf(maze.passages[cell] ^ after.passages[cell])
      .filter((slot) => layout.neighbour(cell, slot) > cell)
      .map((slot) => ({
        posts: [slot, (slot + 1) % layout.sides(cell)].map((each) => layout.corner(cell, each)),
        cells: [cell, layout.neighbour(cell, slot)].map((each) => layout.centre(each)),
      })),
  );
  return { after, posts: walls.map(({ posts }) => posts), cells: walls.map(({ cells }) => cells) };
}

/** How some lines hang together. */
function figureOf(lines) {
  const points = [];
  const idOf = (point) => {
    const known = points.findIndex((other) => apart(point, other) < 0.01);
    return known < 0 ? points.push(point) - 1 : known;
  };
  const pairs = lines.map((line) => line.map(idOf));
  const joined = new Set([0]);
  for (const id of joined)
    for (const pair of pairs) if (pair.includes(id)) joined.add(pair[0]).add(pair[1]);
  const degree = (id) => pairs.flat().filter((each) => each === id).length;
  return {
    points,
    whole: joined.size === points.length,
    loops: pairs.length - points.length + 1,
    tips: points.filter((_, id) => degree(id) === 1),
    length: lines.reduce((sum, [from, to]) => sum + apart(from, to), 0),
  };
}

function expectRunAlong(lines, corners, side) {
  const { points, whole, loops, tips, length } = figureOf(lines);
  const note = JSON.stringify(corners);
  expect([whole, loops, tips.length], note).toEqual([true, 0, 2]);
  // The hand itself is up to 0.46 off its line.
  const near = 0.46 + side;
  const offsets = points.map((point) => offLine(point, corners));
  expect(Math.max(...offsets), note).toBeLessThan(near);
  expect(offsets.reduce((sum, off) => sum + off) / points.length, note).toBeLessThan(0.6 * near);
  for (const corner of corners) {
    expect(Math.min(...points.map((point) => apart(point, corner))), note).toBeLessThan(1.1 * near);
  }
  // A staircase is longer than its diagonal by at most the root of 2. A comb is far longer.
  const drawn = corners.slice(1).reduce((sum, to, index) => sum + apart(corners[index], to), 0);
  expect(length, note).toBeLessThan(1.42 * drawn + 1.5 * near);
}

describe.each(SHAPES)('on %s cells, a shaky stroke from anywhere', (shape) => {
  const blank = blankOf(shape);
  const side = SIDES[shape];
  const each = (name, check) =>
    test(name, () => {
      const random = new Random(shape, name);
      for (let count = 0; count < STROKES; count++) {
        check(random, at(uniform(random, 9, 13), uniform(random, 9, 13)), uniform(random, 0, 7));
      }
    });

  each('draws one run of walls along its line', (random, from, angle) => {
    const line = [from, toward(from, angle, uniform(random, 2, 6.5))];
    expectRunAlong(stroke(random, blank, 'close', line).posts, line, side);
  });

  each('turns where the hand does', (random, corner, angle) => {
    const turn = uniform(random, 1.5, 2.4);
    const line = [toward(corner, angle, 4), corner, toward(corner, angle + turn, 4)];
    expectRunAlong(stroke(random, blank, 'close', line).posts, line, side);
  });

  each('closes a closed shape', (random, middle, angle) => {
    const [count, radius] = [[4, 16][random.below(2)], uniform(random, 2, 3.5)];
    const ring = Array.from({ length: count + 1 }, (_, step) =>
      toward(middle, angle + (2 * Math.PI * step) / count, radius),
    );
    const { whole, loops } = figureOf(stroke(random, blank, 'close', ring, 0.2).posts);
    expect([whole, loops], JSON.stringify(ring)).toEqual([true, 1]);
  });

  each('erases the wall that it runs along', (random, from, angle) => {
    const drawn = stroke(random, blank, 'close', [from, toward(from, angle, 5)]);
    const { points, tips } = figureOf(drawn.posts);
    const wall = [tips[0]];
    while (wall.length < points.length) {
      const next = drawn.posts
        .filter((line) => line.some((post) => apart(post, wall.at(-1)) < 0.01))
        .flat();
      wall.push(next.find((post) => wall.every((known) => apart(post, known) > 0.01)));
    }
    expect(stroke(random, drawn.after, 'open', wall, 0.15).after.passages).toEqual(blank.passages);
  });

  each('carves one corridor through the cells', (random, { x, y }) => {
    const { grid } = blank;
    const cells = [grid.cellAt(x, y)];
    while (cells.length < 6) {
      const [first, last] = [cells[0], cells.at(-1)];
      const onward = slotsOf(grid.around(last))
        .map((slot) => grid.neighbour(last, slot))
        .filter((cell) => grid.distance(first, cell) === cells.length);
      if (onward.length === 0) break;
      cells.push(onward[random.below(onward.length)]);
    }
    const line = cells.map((cell) => grid.layout.centre(cell));
    const { points, whole, loops, tips } = figureOf(
      stroke(random, walledOf(blank), 'open', line, 0.15).cells,
    );
    expect([whole, loops, tips.length]).toEqual([true, 0, 2]);
    expect(points).toEqual(expect.arrayContaining([line[0], line.at(-1)]));
  });
});

test('a level stroke draws no crosswise wall, even from the middle of the cells', () => {
  const [blank, random] = [blankOf('square'), new Random('level', 'test')];
  for (let count = 0; count < 2 * STROKES; count++) {
    const from = at(uniform(random, 2, 5), count % 2 ? 10.5 : uniform(random, 5, 15));
    const { posts } = stroke(random, blank, 'close', [from, at(from.x + 12, from.y)]);
    expect(new Set(posts.flat().map(({ y }) => y)).size, JSON.stringify(from)).toBe(1);
    expect(Math.abs(posts.length - 12)).toBeLessThanOrEqual(1);
  }
});

test('a wall that stops half a cell short of the border meets it', () => {
  const [blank, random] = [blankOf('square'), new Random('short', 'test')];
  for (let count = 0; count < 20; count++) {
    const { posts } = stroke(random, blank, 'close', [at(0.5, 5), at(21.5, 5)], 0.05);
    expect(posts).toHaveLength(22);
  }
});

test('a narrow U stays open', () => {
  const [blank, random] = [blankOf('square'), new Random('u', 'test')];
  const hairpin = [at(2, 5.1), at(7, 5.1), at(7, 5.9), at(2, 5.9)];
  for (let count = 0; count < 20; count++) {
    expect(stroke(random, blank, 'close', hairpin, 0.1).posts).toHaveLength(11);
  }
});

test('a detour of one cell is drawn, and a stroke may begin or wander beyond the border', () => {
  const [blank, random] = [blankOf('square'), new Random('detour', 'test')];
  const notch = [at(2, 5), at(4, 5), at(4, 6), at(5, 6), at(5, 5), at(7, 5)];
  const wander = [at(-3, 4), at(2, 4), at(2, -5), at(9, -5), at(9, 3)];
  for (let count = 0; count < 20; count++) {
    expect(stroke(random, blank, 'close', notch, 0.15).posts).toHaveLength(7);
    expect(stroke(random, blank, 'close', wander, 0.15).posts).toHaveLength(9);
  }
});
