import { expect, test } from 'vitest';
import golden from './fixtures/golden.json';
import { generators } from './generators/table.ts';
import { outlines } from './grid/outlines.ts';
import { shapes } from './grid/shapes.ts';
import { readRecipe, recipeEntries, recipeNames } from './recipe.ts';
import { accepted, mazeHash, mazeOf } from './testing.ts';

// A released recipe gives the same maze for ever. Add rows to golden.json, and never change one.

const inputOf = (query) => Object.fromEntries(new URLSearchParams(query));
const pinned = Object.keys(golden).map((query) => readRecipe(inputOf(query)));
const isPinned = (part) =>
  pinned.some((recipe) => Object.entries(part).every(([name, value]) => recipe[name] === value));

test('every pinned recipe still gives its maze', () => {
  const hashes = Object.keys(golden).map((query) => [query, mazeHash(mazeOf(inputOf(query)))]);
  expect(Object.fromEntries(hashes)).toEqual(golden);
});

test('every generator on every shape, every outline and every option is pinned', () => {
  const parts = [
    ...Object.keys(generators).flatMap((algo) =>
      Object.keys(shapes).map((shape) => ({ algo, shape })),
    ),
    ...Object.keys(outlines).map((mask) => ({ mask })),
  ];
  expect(parts.filter((part) => accepted({ seed: 'a', ...part }) && !isPinned(part))).toEqual([]);
  const names = pinned.flatMap(recipeEntries).map(([name]) => name);
  expect(new Set(names)).toEqual(new Set(recipeNames));
});
