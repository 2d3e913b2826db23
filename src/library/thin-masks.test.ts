import { expect, test } from 'vitest';
import { encodeMask, generate, parseMaze, toWorksheets } from '../index.ts';

/** One corridor that winds through a square. */
function snake(size) {
  const cells = Uint8Array.from({ length: size * size }, (_, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return y % 2 === 0 || x === (y % 4 === 1 ? size - 1 : 0);
  });
  return { size, mask: encodeMask(cells, size, size) };
}

test.each(['wilson', 'aldous-broder'])('%s is refused only in a long, thin mask', async (algo) => {
  expect(() => generate({ algo, ...snake(256) })).toThrow(/long and thin a mask/);
  await expect(toWorksheets({ algo, ...snake(160) })).rejects.toThrow(/long and thin a mask/);
  expect(generate({ algo, seed: 'a', ...snake(30) }).recipe.algo).toBe(algo);
  expect(generate({ algo, seed: 'a', size: 256, mask: 'ring' }).recipe.algo).toBe(algo);
});

test('a link to such a maze still opens', () => {
  const { size, mask } = snake(146);
  const recipe = { seed: 'b', size, algo: 'wilson', mask };
  expect(() => generate(recipe)).toThrow(/long and thin a mask/);
  const maze = parseMaze(`https://example.org/?${new URLSearchParams(recipe)}`);
  expect(maze.recipe).toMatchObject({ algo: 'wilson', mask });
});
