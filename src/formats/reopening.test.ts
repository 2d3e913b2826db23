import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze } from '../core/generate.ts';
import { solveMaze } from '../core/solve.ts';
import { recipes } from '../core/testing.ts';
import { parseMaze } from './read/parse.ts';
import { essence, movesOf } from './read/testing.ts';
import { toText } from './write/text.ts';

/** Checks mazes against their text in some styles, with and without a solution. */
function forTexts(styles, check) {
  const mazes = recipes({ shape: 'square', weave: 0 }).map((recipe) => generateMaze(recipe));
  fc.assert(
    fc.property(mazes, fc.constantFrom(...styles), fc.boolean(), (maze, style, solved) => {
      check(maze, toText(maze, { style, path: solved ? solveMaze(maze).path : null }), style);
    }),
    { seed: 3, numRuns: 150 },
  );
}

test('Clew’s own text reopens as tiles', () => {
  forTexts(['ascii', 'tiles', 'block'], (maze, text, style) => {
    const opened = parseMaze(text.replace(/ +$/gm, ''));
    expect(movesOf(opened)).toBe(2 * movesOf(maze));
    expect(essence(parseMaze(toText(opened, { style })))).toEqual(essence(opened));
  });
});

test('Clew’s own box drawings reopen as cells', () => {
  forTexts(['box', 'double'], (maze, text) => {
    const opened = parseMaze(text);
    expect(movesOf(opened)).toBe(movesOf(maze));
    if (!maze.recipe.mask) expect(essence(opened)).toEqual(essence(maze));
  });
});
