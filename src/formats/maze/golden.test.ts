import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shortestWin } from '../../core/distances.ts';
import { InputError } from '../../core/errors.ts';
import { readRecipe } from '../../core/recipe.ts';
import { rulesOf } from '../../core/rules/table.ts';
import { mazeHash } from '../../core/testing.ts';
import { mutations } from '../../game/testing.ts';
import { signed } from '../encoding/checksum.ts';
import { parseMaze } from '../read/parse.ts';
import { readGhost } from '../save/ghost.ts';
import { mazeKey } from '../save/key.ts';
import { toSvg } from '../write/picture/svg.ts';
import { fromJson, toJson } from './file.ts';
import pinned from './fixtures/mazes-v2.json';
import { packMaze, unpackMaze } from './packed.ts';
import { stampOfPng, stampOfSvg } from './stamp.ts';

// What a release has written opens for ever. Add fixtures, and never change one.

const stored = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const unsigned = (text) => text.slice(0, text.lastIndexOf('.'));

/** Random damage seldom gets past the syntax, so each of the `numbers` also takes other values. */
function damaged(text, numbers) {
  const renumbered = [...text.matchAll(numbers)].flatMap(({ index, 0: found }) =>
    [0, 1, 2, 3, 5, 9, 26, 1e9].map(
      (n) => text.slice(0, index) + n + text.slice(index + found.length),
    ),
  );
  return [...mutations(text, 50), ...renumbered];
}

/** The share of some texts that `read` takes. It must refuse the others in one clear line. */
function shareRead(texts, read) {
  const taken = texts.filter((text) => {
    try {
      read(text);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(text, { cause: error });
      expect(error.message, text).not.toMatch(/\n|undefined|NaN/);
      return false;
    }
  });
  return taken.length / texts.length;
}

/** Whatever opens can be solved, drawn and passed on. */
function use(maze) {
  shortestWin(maze, rulesOf(maze).start);
  expect(toSvg(maze)).not.toMatch(/NaN|undefined/);
  expect(mazeHash(fromJson(toJson(unpackMaze(packMaze(maze)))))).toBe(mazeHash(maze));
}

describe.each(pinned)(
  'the maze of version 2, $hash,',
  ({ hash, packed, key, ghost, moves, file }) => {
    const maze = unpackMaze(packed);

    test('opens from its file, with its recipe, and from its link', () => {
      const opened = fromJson(JSON.stringify(file));
      expect([mazeHash(opened), opened.recipe]).toEqual([hash, readRecipe(file.recipe)]);
      expect([mazeHash(maze), maze.puzzle]).toEqual([hash, file.puzzle]);
    });

    test('keeps the key of its record, and its ghost', () => {
      const run = readGhost(ghost, maze);
      expect([mazeKey(maze), run.length, run.at(-1).time]).toEqual([key, moves, 2000]);
    });

    test('mutated, is usable or refused, and a fair share of it opens', () => {
      const files = damaged(JSON.stringify({ ...file, recipe: undefined }), /(?<=[:[])\d+/g);
      const links = damaged(unsigned(packed), /(?<=[.-]([kdm]\d)?)[\da-z]{1,2}(?=[.-]|$)/g).map(
        signed,
      );
      expect(shareRead(files, (each) => use(fromJson(each)))).toBeGreaterThan(0.1);
      expect(shareRead(links, (each) => use(unpackMaze(each)))).toBeGreaterThan(0.1);
    });
  },
);

test.each([
  ['stamped.svg', (bytes) => stampOfSvg(String(bytes)), pinned[2]],
  ['stamped.png', stampOfPng, pinned[3]],
])('the export %s opens as its maze, and knows where that lies', (name, read, { hash }) => {
  expect(mazeHash(parseMaze(stored(name)))).toBe(hash);
  expect(read(stored(name)).placement.scale).toBe(12);
});
