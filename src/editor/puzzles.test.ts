import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPuzzle, hasAim } from '../core/rules/table.ts';
import { drawn, mazeOf } from '../game/testing.ts';
import { inEnglish } from '../library/english.ts';
import { beginStroke, brushesFor, brushInUse } from './brushes.ts';
import { describeCell } from './cursor.ts';
import { applyEdits } from './edits.ts';
import { inspect } from './inspection.ts';
import { choiceRefusal } from './rules.ts';

const under = (rules, maze) => applyEdits(maze, [{ does: 'rules', rules }]);
const field = (size) => applyEdits(mazeOf({ seed: 'a', size }), [{ does: 'blank' }]);
const pieces = ({ puzzle }) =>
  puzzle.pieces.map(({ kind, pair, cell }) => `${kind}${pair}@${cell}`);

function stroke(maze, brush, cells, picked?) {
  const points = cells.map((cell) => maze.grid.layout.centre(cell));
  const hand = beginStroke(brush, maze, points[0], picked);
  for (const point of points) hand.reach(point);
  return applyEdits(maze, hand.edits());
}

const taps = (maze, brush, ...cells) =>
  cells.reduce((edited, cell) => stroke(edited, brush, [cell]), maze);

test('no edits make a puzzle that would be refused, or one with nothing to reach', () => {
  const cell = fc.integer({ min: -1, max: 16 });
  const oneOf = fc.constantFrom;
  const edit = fc.oneof(
    fc.record({ does: oneOf('rules'), rules: oneOf('none', 'keys', 'keys', 'ice', 'minotaur') }),
    fc.record({ does: oneOf('blank', 'connect') }),
    fc.record({ does: oneOf('open', 'close'), cell, slot: fc.nat(3) }),
    fc.record({ does: oneOf('include', 'exclude', 'move-start', 'add-goal'), cell }),
    fc.record({ does: oneOf('remove-goal', 'remove-piece'), cell }),
    fc.record({ does: oneOf('move-goal', 'move-piece'), from: cell, cell }),
    fc.record({
      does: oneOf('add-piece'),
      kind: oneOf('key', 'door', 'minotaur'),
      pair: oneOf(0, 1, 25, 26),
      cell,
    }),
  );
  const goalless = taps(taps(under('keys', field('3x2')), 'key', 1, 4), 'goals', 5);
  expect(goalless.goals).toEqual([]);
  const mazes = [
    goalless,
    drawn(2, 1, 1, [0, 1]),
    ...[{ rules: 'keys' }, { rules: 'ice' }, { rules: 'minotaur' }, { weave: 100 }].map((more) =>
      mazeOf({ seed: 'a', size: 4, challenge: 0, ...more }),
    ),
    mazeOf({ seed: 'a', size: 3, shape: 'hex' }),
  ];
  const strokes = fc.array(fc.array(edit, { maxLength: 4 }), { minLength: 20, maxLength: 40 });
  fc.assert(
    fc.property(fc.nat(mazes.length - 1), strokes, (which, all) => {
      let maze = mazes[which];
      for (const edits of all) {
        maze = applyEdits(maze, edits);
        checkPuzzle(maze);
        if (!hasAim(maze)) throw new Error('nothing to reach');
        inspect(maze);
      }
    }),
    { seed: 13, numRuns: 400 },
  );
});

describe('rules', () => {
  test('outlast other edits, and bring their own brushes', () => {
    const maze = applyEdits(under('minotaur', field(4)), [{ does: 'close', cell: 0, slot: 1 }]);
    expect(pieces(maze)).toEqual(['minotaur0@3']);
    expect(pieces(taps(maze, 'minotaur', 6, 6, 0))).toEqual(['minotaur0@6']);
    expect(brushesFor(maze).slice(4)).toEqual(['minotaur']);
    expect(brushInUse('minotaur', under('none', maze))).toBe('draw');
  });

  test.each([
    [{ shape: 'hex' }, 'ice', 'Ice and the Minotaur need square cells without bridges.'],
    [{ weave: 100 }, 'minotaur', 'Ice and the Minotaur need square cells without bridges.'],
    [{ size: 61 }, 'minotaur', 'Minotaur: at most 3,600 cells.'],
  ] as const)('are refused on %o', (recipe, rules, reason) => {
    const maze = mazeOf({ seed: 'a', size: 8, ...recipe });
    expect(inEnglish(choiceRefusal(rules, maze))).toBe(reason);
    expect(under(rules, maze)).toBe(maze);
  });

  test('leave a goal where the last key won', () => {
    const maze = taps(taps(under('keys', field(3)), 'key', 4), 'goals', 8);
    expect(inspect(maze).moves).toBe(2);
    expect(taps(maze, 'key', 4)).toBe(maze);
    expect(taps(maze, 'goals', 2).goals).toEqual([2]);
    expect(under('ice', maze).goals).toEqual([4]);
  });
});

describe('keys and doors', () => {
  const two = taps(taps(under('keys', field(4)), 'key', 1, 2), 'door', 5, 6);

  test('pair up in order, and a spare door goes to the last key or the picked one', () => {
    expect(pieces(two)).toEqual(['key0@1', 'key1@2', 'door0@5', 'door1@6']);
    expect(pieces(taps(two, 'door', 7)).at(-1)).toBe('door1@7');
    const { picks } = beginStroke('door', two, two.grid.layout.centre(1));
    expect(taps(two, 'door', 1)).toBe(two);
    expect(pieces(stroke(two, 'door', [7], picks)).at(-1)).toBe('door0@7');
    expect(pieces(taps(two, 'key', 1, 9)).at(-1)).toBe('key0@9');
    expect(inEnglish(describeCell(two, 6))).toContain('Here is the square door.');
  });

  test('are dragged past one another, and stay where a drag comes back', () => {
    expect(pieces(stroke(two, 'key', [1, 2, 3]))[0]).toBe('key0@3');
    expect(stroke(two, 'key', [5, 9, 5])).toBe(two);
    expect(stroke(two, 'draw', [15, 11, 6, 7]).goals).toEqual([7]);
  });

  test('run out at 26 pairs', () => {
    const cells = Array.from({ length: 30 }, (_, at) => at + 1);
    expect(pieces(taps(under('keys', field(6)), 'key', ...cells))).toHaveLength(26);
  });
});

describe('the verdict', () => {
  const fork = under('keys', drawn(3, 2, 2, [4, 3, 0, 1, 2]));

  test('counts the detour to a key, and notices where there is none', () => {
    const locked = taps(fork, 'door', 1);
    expect(inspect(fork)).toMatchObject({ moves: 2, obvious: true });
    expect(inspect(locked)).toMatchObject({ moves: null, walledOff: false });
    expect(inspect(taps(locked, 'key', 4))).toMatchObject({ moves: 6, obvious: false });
  });

  test('counts the places on ice where the player is stuck', () => {
    // Past 10 the player slides between 9 and 11 for ever.
    const trap = under('ice', drawn(4, 3, 1, [0, 1], [0, 4, 5, 6], [6, 10], [9, 10, 11]));
    expect(inspect(trap)).toMatchObject({ moves: 1, traps: 2 });
  });

  test('agrees that a generated puzzle is fair', () => {
    for (const rules of ['keys', 'ice', 'minotaur']) {
      const { line, moves, obvious } = inspect(
        mazeOf({ seed: 'a', size: 6, rules, challenge: 10 }),
      );
      expect([line.length - 1, obvious]).toEqual([moves, false]);
    }
  });
});
