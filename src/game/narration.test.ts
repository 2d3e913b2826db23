import { expect, test } from 'vitest';
import { slotsOf } from '../core/grid/slots.ts';
import { inEnglish } from '../library/english.ts';
import { drawn, mazeOf, SHAPES, VARIETIES, walk } from './testing.ts';
import { describeExits, describeGoal, narrate } from './narration.ts';
import { placeOf } from './places.ts';
import { Run } from './run.ts';
import { steer } from './steering.ts';

const maze = drawn(3, 2, 5, [3, 0, 1, 2, 5], [1, 4]);

const exitsHeard = (run) => /Exits?: (.*?)\./.exec(inEnglish(narrate(run)))[1].split(', ');

/** The slot that the keys in an exit's name take. */
function press(run, exit) {
  const keys = exit.replace(/ \(.*/, '').split(' then ');
  return keys.reduce(({ side }, key) => steer(run.maze, run.cell, key, side), {}).slot;
}

test('tells position, exits, earlier visits, the goal and the win', () => {
  const run = new Run(maze);
  expect(inEnglish(narrate(run))).toBe(
    'At row 1, column 1. Exits: right, down. Goal: 3 cells away, down and right.',
  );
  expect(inEnglish(narrate(walk(run, [1, 4])))).toBe(
    'At row 2, column 2. Dead end. Exit: up (way back). Goal: 1 cell away, right.',
  );
  expect(inEnglish(narrate(walk(run, [1])))).toContain(
    'column 2, been here before. Exits: right, down (visited), left (way back).',
  );
  expect(inEnglish(narrate(walk(run, [2, 5])))).toBe(
    'You reached the goal, at row 2, column 3, in 5 moves.',
  );
});

test('points to the nearest of several goals, and says when there is no exit', () => {
  expect(inEnglish(describeGoal({ ...maze, goals: [5, 3] }, 0))).toBe(
    'Nearest goal: 1 cell away, down.',
  );
  expect(inEnglish(describeExits(new Run(drawn(2, 1, 1))))).toBe('No exits.');
});

test('names places on a circle by ring', () => {
  const { grid } = mazeOf({ shape: 'circle', size: 3 });
  expect([0, 1, 6, 18].map((cell) => inEnglish(placeOf(grid, cell)))).toEqual([
    'the centre',
    'ring 1, cell 1 of 6',
    'ring 1, cell 6 of 6',
    'ring 2, cell 12 of 12',
  ]);
});

test.each(VARIETIES)('the maze can be won by the words and arrow keys alone: %o', (variety) => {
  const run = new Run(mazeOf(variety));
  while (!run.won && run.moves.length < 2 * run.maze.grid.size) {
    const exits = exitsHeard(run);
    const exit = exits.find((words) => !words.includes('(')) ?? exits.find((w) => /back/.test(w));
    expect(run.move(press(run, exit), 0)).toBe(true);
  }
  expect(run.won).toBe(true);
});

test.each(SHAPES)('every exit is named by keys that take it: %s', (shape) => {
  for (const openings of [0, 40, 100]) {
    const each = mazeOf({ shape, openings, size: 7 });
    each.passages.forEach((open, start) => {
      const run = new Run({ ...each, start, goals: [(start + 1) % each.grid.size] });
      expect(exitsHeard(run).map((exit) => press(run, exit))).toEqual(slotsOf(open));
    });
  }
});
