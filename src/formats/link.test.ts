import fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { expect, test } from 'vitest';
import { readRecipe } from '../core/recipe.ts';
import { generateMaze } from '../core/generate.ts';
import { mazeHash, recipes } from '../core/testing.ts';
import { readLink, recipePart, writeLink } from './link.ts';
import { packMaze } from './maze/packed.ts';

const partsOf = (link) => readLink(new URL(link, 'https://example.org/clew/'));
const recipeOf = (link) => readRecipe(recipePart(partsOf(link)));

test('a link holds any recipe, whatever its seed', () => {
  const seeds = fc.string({ unit: 'binary', maxLength: 30 }).filter((seed) => seed.trim() !== '');
  fc.assert(
    fc.property(recipes(), seeds, (base, seed) => {
      const recipe = readRecipe({ ...base, seed });
      expect(recipeOf(writeLink(recipe))).toEqual(recipe);
    }),
    { seed: 1 },
  );
});

test('a stored link keeps its spelling', () => {
  const link = '?seed=amber-fox-42&size=30x20&algo=prim&shape=hex&loops=10&mask=heart';
  expect(writeLink(recipeOf(link))).toBe(link);
});

test.each([
  '?SEED=Fox&Size=30X20&ALGO=Prim',
  '?algo=prim&utm_source=chat&size=30%C3%9720&seed=+fox+',
  '?seed=fox&amp;size=30+x+20&amp;algo=prim&loops=',
  '?seed=fox#size=30x20&algo=prim',
])('%s is the same maze as its clean form', (link) => {
  expect(writeLink(recipeOf(link))).toBe('?seed=fox&size=30x20&algo=prim');
});

test('bulky parts go in the fragment', () => {
  const link = writeLink(readRecipe({ seed: 'fox' }), { tab: 'learn', ghost: '1.abc' });
  expect(link).toBe('?seed=fox&size=10x10&tab=learn#ghost=1.abc');
  expect(partsOf(link).ghost).toBe('1.abc');
});

test('a stored link with drawn cells in its fragment gives its maze', () => {
  const recipe = recipeOf('?seed=amber-fox-42&size=23x17#mask=cells1.3x2.0114');
  expect(mazeHash(generateMaze(recipe))).toBe('654f62f0');
});

test('a link is found whole in a chat message', () => {
  const linkify = new LinkifyIt();
  const mazes = Array.from({ length: 300 }, (_, seed) =>
    packMaze(generateMaze(readRecipe({ seed: String(seed), size: 8 }))),
  );
  const whole = (maze) => linkify.match(`https://example.org/#maze=${maze}`)[0].url.endsWith(maze);
  expect(mazes.every(whole)).toBe(false);
  const seeds = ['wait...', 'a.. b', 'a..-b', '.'.repeat(30)].map((seed) => ({ seed }));
  for (const parts of [...mazes.map((maze) => ({ maze })), ...seeds]) {
    const link = `https://example.org/clew/${writeLink(undefined, parts)}`;
    expect(linkify.match(`Try ${link}, and tell me.`)[0].url).toBe(link);
    expect(partsOf(link)).toEqual(parts);
  }
});
