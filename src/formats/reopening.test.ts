import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze } from '../core/generate.ts';
import { solveMaze } from '../core/solve.ts';
import { mazeOf, recipes } from '../core/testing.ts';
import { parseMaze } from './read/parse.ts';
import { essence, movesOf } from './read/testing.ts';
import { readCostTiles } from './read/tiles.ts';
import { toPng } from './write/picture/png.ts';
import { toSvg } from './write/picture/svg.ts';
import { styleOption, toText } from './write/text.ts';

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

test('any maze of tiles reopens as itself, in every style', () => {
  const rows = fc
    .tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 }))
    .chain(([width, height]) =>
      fc.array(fc.array(fc.constantFrom(0, 1, 1), { minLength: width, maxLength: width }), {
        minLength: height,
        maxLength: height,
      }),
    );
  const styles = fc.constantFrom(...styleOption.choices);
  fc.assert(
    fc.property(rows, styles, fc.nat(), fc.boolean(), (tiles, style, place, solved) => {
      const floor = tiles.flat().flatMap((tile, at) => (tile ? at : []));
      fc.pre(floor.length > 1 && tiles.flat().includes(0));
      const [start] = floor.splice(place % floor.length, 1);
      const { grid, passages } = readCostTiles(tiles[0].length, Uint16Array.from(tiles.flat()));
      const maze = { grid, passages, start, goals: [floor[(place >> 8) % floor.length]] };
      const path = solved ? solveMaze(maze, { solver: 'bfs' }).path : null;
      const text = toText(maze, { style, path }).replace(/ +$/gm, '');
      expect(essence(parseMaze(text)), text).toEqual(essence(maze));
    }),
    { seed: 3, numRuns: 400 },
  );
});

test('every PNG and SVG of Clew’s reopens as the same maze, and holds no recipe', () => {
  const mazes = fc.oneof(
    recipes({}, 8),
    recipes({ terrain: 40 }, 8),
    fc.record({ rules: fc.constantFrom('keys', 'ice', 'minotaur'), size: fc.constant(6) }),
  );
  const looks = fc.record({
    paperColour: fc.constantFrom('white', '#111'),
    thickness: fc.integer({ min: 2, max: 60 }),
    cellPixels: fc.integer({ min: 4, max: 9 }),
  });
  const whole = (maze) => ({ ...essence(maze), costs: maze.costs, puzzle: maze.puzzle });
  fc.assert(
    fc.property(mazes, looks, fc.boolean(), (recipe, look, solved) => {
      const maze = mazeOf({ ...recipe, seed: 'hidden-seed' });
      const options = { ...look, path: solved ? solveMaze(maze, { solver: 'bfs' }).path : null };
      for (const file of [toPng(maze, options), toSvg(maze, options)]) {
        const opened = parseMaze(file);
        expect(whole(opened)).toEqual(whole(maze));
        expect(opened.recipe).toBeUndefined();
        expect(Buffer.from(file).includes('hidden-seed')).toBe(false);
      }
    }),
    { seed: 3, numRuns: 40 },
  );
});
