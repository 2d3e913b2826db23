import { describe, expect, test } from 'vitest';
import { Grid } from '../core/grid/grid.ts';
import { NO_SLOT, slotsOf, withSlot } from '../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../core/grid/square.ts';
import { exitTowards, keyHints, steer, VECTORS } from './steering.ts';

const ARROWS = ['up', 'right', 'down', 'left'];
const BUMP = { does: 'bump' };
const move = (slot) => ({ does: 'move', slot });

const gridOf = (shape, side) => new Grid({ shape, columns: side, rows: side });
const grids = {
  square: gridOf('square', 3),
  hex: gridOf('hex', 4),
  triangle: gridOf('triangle', 4),
  circle: gridOf('circle', 7),
  'two rings': gridOf('circle', 2),
  'three rings': gridOf('circle', 3),
};

/** A maze in which only these slots of one cell are open. */
function opened(grid, cell, slots) {
  const passages = new Uint8Array(grid.size);
  passages[cell] = slots.reduce(withSlot, 0);
  return { grid, passages };
}

/** Every cell of a grid, with every combination of open exits. */
function* situations(grid) {
  for (let cell = 0; cell < grid.size; cell++) {
    for (let set = 1; set <= grid.around(cell); set++) {
      if ((set & grid.around(cell)) !== set) continue;
      yield { cell, slots: slotsOf(set), maze: opened(grid, cell, slotsOf(set)) };
    }
  }
}

/** The slot that some presses end by taking, if all before the last only pick a side. */
function press(maze, cell, [first, second], leaning) {
  const result = steer(maze, cell, first, leaning);
  if (!second) return result.slot;
  return result.does === 'lean' ? press(maze, cell, [second], result.side) : undefined;
}

describe.each(Object.entries(grids))('on %s', (_, grid) => {
  test('the arrows take every open exit and nothing else, as the hints say', () => {
    const faults = [];
    for (const { maze, cell, slots } of situations(grid)) {
      const single = ARROWS.map((key) => press(maze, cell, [key]));
      const sides = ARROWS.filter((key) => steer(maze, cell, key).does === 'lean');
      const double = sides.flatMap((side) => ARROWS.map((key) => press(maze, cell, [key], side)));
      const taken = [...new Set([...single, ...double])].filter((slot) => slot !== undefined);
      const hints = keyHints(maze, cell);
      const truthful = (side) =>
        keyHints(maze, cell, side).every(
          ({ slot, keys }) => press(maze, cell, keys, side) === slot,
        );
      const rules = {
        reachable: taken.sort((a, b) => a - b).join() === slots.join(),
        truthful: [undefined, ...sides].every(truthful),
        fewest: hints.every(({ slot, keys }) => keys.length === 1 || !single.includes(slot)),
        complete: hints.length === slots.length || (hints.length === 0 && sides.length === 0),
      };
      if (Object.values(rules).includes(false)) faults.push({ cell, slots, rules });
    }
    expect(faults).toEqual([]);
  });

  test('a held key never turns back through the door that it came by', () => {
    for (let cell = 0; cell < grid.size; cell++) {
      for (const slot of slotsOf(grid.around(cell))) {
        const passages = new Uint8Array(grid.size);
        const next = grid.open(passages, cell, slot);
        const keysFrom = (from) =>
          ARROWS.filter((key) => steer({ grid, passages }, from, key).does === 'move');
        expect(keysFrom(cell).filter((key) => keysFrom(next).includes(key))).toEqual([]);
      }
    }
  });

  test('a swipe towards a door takes it', () => {
    const maze = { grid, passages: grid.openField() };
    for (let cell = 0; cell < grid.size; cell++) {
      const centre = grid.layout.centre(cell);
      const slots = slotsOf(grid.around(cell));
      const doors = slots.map((slot) => grid.layout.door(cell, slot));
      const swipes = doors.map(({ x, y }) => ({ x: 90 * (x - centre.x), y: 90 * (y - centre.y) }));
      expect(swipes.map((swipe) => exitTowards(maze, cell, swipe))).toEqual(slots);
    }
  });
});

test('on squares a press is exactly its direction, and needs no hint', () => {
  const slotOf = { up: NORTH, right: EAST, down: SOUTH, left: WEST };
  for (const { maze, cell, slots } of situations(grids.square)) {
    for (const direction of Object.keys(VECTORS)) {
      const slot = slotOf[direction];
      expect(steer(maze, cell, direction)).toEqual(slots.includes(slot) ? move(slot) : BUMP);
    }
    expect(keyHints(maze, cell)).toEqual([]);
  }
});

test('a swipe at a wall, or of no length, takes nothing', () => {
  const maze = opened(grids.square, 4, [NORTH]);
  expect(exitTowards(maze, 4, { x: 10, y: -8 })).toBe(NO_SLOT);
  expect(exitTowards(maze, 4, { x: 0, y: 0 })).toBe(NO_SLOT);
});

describe('on hexagons', () => {
  const [UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT, UP_LEFT] = [0, 1, 2, 3, 4, 5];
  const open = { grid: grids.hex, passages: grids.hex.openField() };

  test('left and right glide along a row, while up picks a side', () => {
    expect(steer(open, 5, 'right')).toEqual(move(RIGHT));
    expect(steer(open, 5, 'left')).toEqual(move(LEFT));
    expect(steer(open, 5, 'up')).toEqual({ does: 'lean', side: 'up' });
    expect(steer(open, 5, 'left', 'up')).toEqual(move(UP_LEFT));
    expect(steer(open, 5, 'down', 'up')).toEqual({ does: 'lean', side: 'down' });
  });

  test('either arrow takes the only exit that lies its way', () => {
    const maze = opened(grids.hex, 5, [UP_RIGHT, LEFT]);
    expect(['up', 'right', 'down'].map((key) => steer(maze, 5, key))).toEqual([
      move(UP_RIGHT),
      move(UP_RIGHT),
      BUMP,
    ]);
  });

  test('a diagonal moves at once', () => {
    const diagonals = ['up-right', 'down-right', 'down-left', 'up-left'];
    expect(diagonals.map((key) => steer(open, 5, key))).toEqual(
      [UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT].map(move),
    );
  });
});

test('on a circle only a cell with more sides than there are arrows needs a second press', () => {
  const grid = gridOf('circle', 30);
  const maze = { grid, passages: grid.openField() };
  const leaning = grid
    .cellsIn(grid.bounds)
    .filter((cell) => ARROWS.some((key) => steer(maze, cell, key).does === 'lean'));
  expect(new Set(leaning.map((cell) => grid.layout.sides(cell)))).toEqual(new Set([5, 6]));
});
