import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from './errors.ts';
import { generators } from './generators/table.ts';
import { commonOptions, readRecipe, recipeEntries, recipeNames } from './recipe.ts';
import { mazeHash, mazeOf, recipes } from './testing.ts';

const read = (input) => readRecipe({ seed: 'fox', ...input });

test.each([
  ['size', '30x20', ['30X20', '30×20', '30 x 20', ' 30*20 ', '30 by 20', '３０ｘ２０', '030x020']],
  ['size', '30x30', ['30', 30]],
  ['size', '10x10', ['', ' ', undefined]],
  ['algo', 'hunt-and-kill', ['Hunt and Kill', 'HUNT_AND_KILL', 'huntandkill', 'hunt–and–kill']],
  ['algo', 'dfs', ['DFS', ' dfs ', '']],
  ['loops', 25, ['25', '25%', '25 %', '25.0', 25]],
  ['shuffle', 'off', ['OFF']],
  ['seed', 'café', [' CAFÉ ', 'cafe\u0301']],
  ['seed', '0', [0]],
])('%s=%s has other spellings', (name, value, spellings) => {
  for (const typed of spellings) expect(read({ [name]: typed })[name]).toBe(value);
});

test.each([
  [{ seed: ' ' }, /^seed must not be empty/],
  [{ seed: 'a'.repeat(201) }, /^seed must be at most 200/],
  [{ size: 'big' }, /^size must look like/],
  [{ size: '-3' }, /^size must look like/],
  [{ size: '2.5' }, /^size must look like/],
  [{ size: 1 }, /^size must give at least 2 cells/],
  [{ size: '0x5' }, /^size must be 1 to 4096/],
  [{ size: '4097x2' }, /^size must be 1 to 4096/],
  [{ size: '9'.repeat(400) }, /^size must be 1 to 4096/],
  [{ shape: 'circle', size: '8x9' }, /one number/],
  [{ algo: 'constructor' }, /^algo must be one of dfs, division, /],
  [{ loops: 101 }, /^loops must be a whole number from 0 to 100/],
  [{ loops: 0.5 }, /^loops must be a whole number/],
  [{ algo: 'tiled', block: 1 }, /^block must be a whole number from 2/],
  [{ algo: 'hybrid', inner: 'hybrid' }, /^inner must be one of prim, kruskal/],
  [{ shape: 'hex', weave: 10 }, /^weave needs square cells/],
  [{ shape: 'circle', mask: 'heart' }, /^mask needs cells in rows/],
  [{ algo: 'eller', shape: 'triangle' }, /^eller needs rows/],
  [{ algo: 'sidewinder', mask: 'heart' }, /^sidewinder needs whole rows, which a mask/],
  [{ algo: 'binary-tree', weave: 1 }, /^binary-tree needs whole rows, which weave/],
  [{ algo: 'wilson', size: 2049 }, /^wilson takes at most 4,194,304 cells/],
  [{ algo: 'aldous-broder', size: 1025 }, /^aldous-broder takes at most 1,048,576 cells/],
  [{ algo: 'wilson', size: 257, mask: 'heart' }, /65,536 cells with a mask/],
])('refusal %# names its cause', (input, message) => {
  expect(() => read(input)).toThrow(InputError);
  expect(() => read(input)).toThrow(message);
});

test('a refusal quotes bad text on one line, without control characters', () => {
  expect(() => read({ algo: 'a\nb\u001b[31m' })).toThrow('not "a\ufffdb\ufffd[31m"');
});

test('options of other generators are dropped', () => {
  expect(read({ algo: 'prim', straightness: 'nonsense' })).toEqual(read({ algo: 'prim' }));
});

test('a recipe is written without its defaults, and reads back the same', () => {
  expect(recipeEntries(read({ algo: 'tiled', inner: 'prim', block: 4 })).join(' ')).toBe(
    'seed,fox size,10x10 algo,tiled block,4',
  );
  fc.assert(
    fc.property(recipes(), (recipe) => {
      expect(readRecipe(Object.fromEntries(recipeEntries(recipe)))).toEqual(recipe);
    }),
    { seed: 4 },
  );
});

test('each name is one lower-case word that means one thing', () => {
  for (const name of recipeNames) expect(name).toMatch(/^[a-z]+$/);
  const named = [commonOptions, ...Object.values(generators).map(({ options }) => options)].flatMap(
    (options) => Object.entries(options),
  );
  const meanings = new Map(named);
  for (const [name, option] of named) expect(option).toBe(meanings.get(name));
});

test('seeds that differ only in letter case give one maze, and others do not', () => {
  const hashOf = (seed) => mazeHash(mazeOf({ seed }));
  expect(hashOf('Straße')).toBe(hashOf('STRASSE'));
  expect(new Set(['1', '11', '111', '2', '12', '21'].map(hashOf)).size).toBe(6);
});
