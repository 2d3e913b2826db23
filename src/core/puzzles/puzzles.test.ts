import { describe, expect, test } from 'vitest';
import { fewestMoves, shortestPath } from '../distances.ts';
import { generateMaze } from '../generate.ts';
import { generators } from '../generators/table.ts';
import { shapes } from '../grid/shapes.ts';
import { Random } from '../random.ts';
import { readRecipe } from '../recipe.ts';
import { checkPuzzle } from '../rules/table.ts';
import { accepted, mazeOf } from '../testing.ts';
import { Cursor } from '../trace/cursor.ts';
import { prepareTimeline } from '../trace/prepare.ts';
import { Recorder } from '../trace/recorder.ts';
import { everyPosition, fewestByForce, opening, played } from './testing.ts';

const random = new Random(process.env.SEED ?? 'puzzles', 'test');
const side = (least, most) => least + random.below(most - least + 1);

function expectFair(recipe) {
  const maze = mazeOf(recipe);
  const about = JSON.stringify(recipe);
  checkPuzzle(maze);
  const fewest = fewestByForce(maze);
  expect(fewest, about).not.toBeNull();
  expect(fewestMoves(maze), about).toBe(fewest);

  const plain = shortestPath({ ...maze, puzzle: undefined });
  let position = opening(maze);
  for (let at = 1; position && at < plain.length && !maze.goals.includes(position.cell); at++) {
    position = played(maze, position, maze.grid.slotTo(plain[at - 1], plain[at]));
  }
  expect(maze.goals, about).not.toContain(position?.cell);
  return maze;
}

describe('every seed is a fair puzzle', () => {
  test('with keys, on every shape and generator, with loops, bridges and outlines', () => {
    for (const algo of Object.keys(generators)) {
      for (const shape of Object.keys(shapes)) {
        const size = shape === 'circle' ? side(2, 5) : `${side(4, 9)}x${side(4, 9)}`;
        const twist = random.pick([
          {},
          { loops: 60 },
          { openings: side(1, 100) },
          { weave: 80 },
          { mask: 'heart', size: '14x14' },
          { ends: 'random' },
        ]);
        const plain = {
          seed: side(0, 1e6),
          rules: 'keys',
          challenge: side(0, 100),
          algo,
          shape,
          size,
        };
        const recipe = [{ ...plain, ...twist }, plain].find(accepted);
        if (recipe) expectFair(recipe);
      }
    }
  });

  test('with keys in a maze that is one corridor', () => {
    expectFair({ seed: 'a', rules: 'keys', size: '8x1' });
    for (let seed = 0; seed < 20; seed++) expectFair({ seed, rules: 'keys', size: '3x2' });
  });

  test('on ice, which never traps the player', () => {
    for (let seed = 0; seed < 20; seed++) {
      const maze = expectFair({
        seed,
        rules: 'ice',
        challenge: side(0, 55),
        size: `${side(4, 10)}x${side(4, 10)}`,
      });
      for (const [position] of everyPosition(maze))
        expect(fewestByForce(maze, position)).not.toBeNull();
    }
  });

  test('with the Minotaur', () => {
    for (let seed = 0; seed < 20; seed++) {
      expectFair({
        seed,
        rules: 'minotaur',
        challenge: side(0, 55),
        size: `${side(4, 9)}x${side(4, 9)}`,
      });
    }
  });

  test.each(['ice', 'minotaur'])('with %s inside an outline', (rules) => {
    expectFair({ seed: 'a', rules, challenge: 30, size: '12x12', mask: 'heart' });
  });
});

describe('challenge', () => {
  const lengths = (recipe, count) =>
    Array.from({ length: count }, (_, seed) => fewestMoves(mazeOf({ ...recipe, seed })));

  test.each(['keys', 'ice', 'minotaur'])(
    '0 gives %s in under 10 moves, and 50 in more',
    (rules) => {
      expect(Math.max(...lengths({ rules, challenge: 0 }, 8))).toBeLessThan(10);
      expect(Math.min(...lengths({ rules, challenge: 50 }, 3))).toBeGreaterThan(10);
    },
  );

  test('puts keys behind other doors', () => {
    const maze = mazeOf({ seed: 'a', rules: 'keys', challenge: 80 });
    const { pieces } = maze.puzzle;
    const locked = {
      ...maze,
      puzzle: { rules: 'keys', pieces: pieces.filter(({ kind }) => kind === 'door') },
    };
    const near = everyPosition(locked).map(([{ cell }]) => cell);
    expect(
      pieces.filter(({ kind, cell }) => kind === 'key' && !near.includes(cell)).length,
    ).toBeGreaterThan(1);
  });

  test('does not tell two plain mazes apart', () => {
    expect(readRecipe({ seed: 'a', challenge: 9 })).toEqual(readRecipe({ seed: 'a' }));
  });
});

test.each([
  [{ rules: 'ice', shape: 'hex' }, /square cells/],
  [{ rules: 'minotaur', weave: 20 }, /without bridges/],
  [{ rules: 'minotaur', size: '21x20' }, /16 to 400 cells, not 420/],
  [{ rules: 'ice', size: '3x3' }, /16 to 900 cells/],
  [{ rules: 'keys', size: '4096x4096' }, /65,536 cells/],
  [{ rules: 'ice', size: '20x1', challenge: 0 }, /no room/],
])('%o is refused', (recipe, message) => {
  expect(() => mazeOf({ seed: 'a', ...recipe })).toThrow(message);
});

test.each(['keys', 'ice', 'minotaur'])('the steps of making %s end in its walls', (rules) => {
  const recorder = new Recorder();
  const maze = generateMaze(
    readRecipe({ seed: 'a', rules, size: '6x6', loops: 50, challenge: 30 }),
    recorder,
  );
  const cursor = new Cursor(maze.grid, prepareTimeline(maze.grid, recorder.finish()));
  cursor.seek(Infinity);
  expect(cursor.board.passages).toEqual(maze.passages);
});
