// Checking a right answer in each common notation, to a small maze and to a large one.
import assert from 'node:assert/strict';
import { best, clew, row } from './measure.js';

const { checkPath, generate, solve, toText } = clew;

const NOTATIONS = {
  moves(path, side) {
    const letters = { [-side]: 'U', [side]: 'D', [-1]: 'L', 1: 'R' };
    return path.map((cell, at) => letters[cell - path[at - 1]]).join('');
  },
  places: (path, side) => path.map((cell) => `(${Math.floor(cell / side)}, ${cell % side})`).join(),
  'a drawing': (path, _, maze) => toText(maze, { style: 'tiles', path }),
};

function checking(side, notation) {
  const maze = generate({ seed: 'bench', size: side });
  const answer = NOTATIONS[notation](solve(maze).path, side, maze);
  return best(2, () => assert(checkPath(maze, answer).valid));
}

export async function* headlines() {
  yield row('Checking an answer in moves to 1000×1000', await checking(1000, 'moves'), {
    unit: 'ms',
  });
}

export async function* details() {
  for (const notation of Object.keys(NOTATIONS)) {
    for (const side of [20, 250, 1000]) {
      yield row(`${notation}, ${side}×${side}`, await checking(side, notation), { unit: 'ms' });
    }
  }
}
