import { expect, test } from 'vitest';
import { checkPath, parseMaze } from '../index.ts';
import { PAIR_STYLES, sampleMaze } from './testing.ts';

test.each(Object.entries(PAIR_STYLES))(
  'as %s, a path may lack its start but not its goal',
  (_, write) => {
    // Where the start mirrors the goal, the path backwards and with x and y swapped may arrive.
    for (const seed of ['o0', 'o1', 'o2', 'o3', 'o4']) {
      const sample = sampleMaze(0, { seed, size: '3x3', ends: 'random', openings: 100 });
      for (const path of Object.values(sample.paths).filter(({ length }) => length > 3)) {
        const verdictOn = (places) => checkPath(sample.cells, write(places));
        expect(verdictOn(path.slice(0, -1)).problem, seed).toContain('stops at');
        expect(verdictOn(path.slice(1)).valid, seed).toBe(true);
      }
    }
  },
);

test('a right answer in cells is not taken for one in tiles that lacks both ends', () => {
  const maze = parseMaze('#######\n#S   E#\n#######');
  expect(checkPath(maze, '(2, 1) (3, 1)')).toMatchObject({ valid: true, unit: 'cells' });
});
