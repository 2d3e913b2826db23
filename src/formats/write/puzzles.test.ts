import { describe, expect, it } from 'vitest';
import { generate, parseMaze, solve, statistics, toGraph, toText } from '../../index.ts';
import { styleOption } from './text.ts';

const byCell = ({ pieces }) => pieces.toSorted((one, other) => one.cell - other.cell);
const essence = (maze) => ({
  ...toGraph({ ...maze, puzzle: undefined }),
  pieces: byCell(maze.puzzle),
});
const fewest = (maze) => statistics(maze).solutionLength;

describe.each(['keys', 'ice', 'minotaur'])('text under %s', (rules) => {
  const mazes = Array.from({ length: 16 }, (_, seed) =>
    generate({ seed, rules, size: `${4 + (seed % 5)}x${4 + (seed % 3)}`, challenge: 4 * seed }),
  );
  const outlined = ['heart', 'star'].map((mask) =>
    generate({ seed: 1, rules, size: 12, mask, challenge: 20 }),
  );

  it.each(styleOption.choices)('reopens from %s as the same puzzle', (style) => {
    for (const maze of mazes) {
      for (const path of [undefined, solve(maze).path]) {
        expect(essence(parseMaze(toText(maze, { style, path }), { rules }))).toEqual(essence(maze));
      }
    }
    for (const maze of outlined) {
      expect(fewest(parseMaze(toText(maze, { style }), { rules }))).toBe(fewest(maze));
    }
  });
});

it.each(styleOption.choices)('a puzzle of tiles reopens from %s with the same moves', (style) => {
  const maze = parseMaze('#######\n#e.A@a#\n#.#####\n#.Eo.$#\n#######', { rules: 'keys' });
  expect(fewest(parseMaze(toText(maze, { style }), { rules: 'keys' }))).toBe(11);
});

it('draws a slide whole, and only the passages that the path takes', () => {
  const maze = parseMaze('+-+-+-+\n|S    |\n+ + + +\n|E|   |\n+-+-+-+', { rules: 'ice' });
  expect(toText(maze, { style: 'tiles', path: [0, 2, 5, 4, 1] })).toBe(
    '+#+#+#+\n#S****#\n+ +*+*+\n#E#***#\n+#+#+#+\n',
  );
  expect(() => toText(maze, { path: [0, 1, 2] })).toThrow('from cell 0 to 1');
});

it('refuses text that would reopen as another puzzle', () => {
  const maze = parseMaze('#######\n#@a.E$#\n#######', { rules: 'keys' });
  expect(() => toText({ ...maze, goals: [9] })).toThrow('on a goal');
  expect(() => toText({ ...maze, goals: [] })).toThrow('door E');
});
