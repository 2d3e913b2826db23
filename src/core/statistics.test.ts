import { expect, it } from 'vitest';
import { statistics } from './statistics.ts';
import { mazeOf } from './testing.ts';

function joined(size, pairs) {
  const maze = mazeOf({ size });
  const passages = new Uint8Array(maze.grid.size);
  for (const [a, b] of pairs) maze.grid.open(passages, a, maze.grid.slotTo(a, b));
  return { ...maze, passages };
}

it('measures a maze that is shaped like an E on its side', () => {
  const comb = joined('3x2', [
    [0, 1],
    [1, 2],
    [0, 3],
    [1, 4],
    [2, 5],
  ]);
  expect(statistics(comb)).toEqual({
    cells: 6,
    deadEnds: 3,
    junctions: 1,
    corridorLength: 5 / 3,
    solutionLength: 3,
  });
});

it('counts a ring as one corridor', () => {
  expect(statistics(mazeOf({ size: 2, openings: 100 })).corridorLength).toBe(4);
});

it('gives no solution length where there is no path', () => {
  expect(statistics(joined(2, []))).toMatchObject({ corridorLength: 0, solutionLength: null });
});
