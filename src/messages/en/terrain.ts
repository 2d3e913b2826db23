import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';

export const terrains = {
  ground: 'Open ground',
  forest: 'Forest',
  swamp: 'Swamp',
};

export const heuristics = {
  manhattan: 'Manhattan',
  euclidean: 'Euclidean',
  octile: 'Octile',
};

export const terrain = {
  underRules: 'terrain does not go with rules, under which every move counts the same',
  badCosts: (cells: Value, most: Value) =>
    `costs must be a Uint16Array of ${grouped(cells)} cells, each from 1 to ${grouped(most)}`,
  badWeight: (most: Value, typed: Value) =>
    `weight must be a number from 0 to ${most}, not ${typed}`,
  badDiagonal: (typed: Value) => `diagonal must be true or false, not ${typed}`,
  diagonalNeedsSquares: 'diagonal moves need square cells without bridges',
  heuristicNeedsSquares: (heuristic: Value) => `the ${heuristic} heuristic needs square cells`,
  noDiagonals: (solver: Value, others: readonly string[]) =>
    `${solver} does not move diagonally: choose one of ${others.join(', ')}`,
  tuningUnderRules: 'under rules a search takes no heuristic, weight or diagonal moves',
  tooHigh: 'The estimate can be too high, so A* may miss the cheapest path.',
};
