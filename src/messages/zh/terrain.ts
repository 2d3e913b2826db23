import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const terrains: Words['terrains'] = {
  ground: '平地',
  forest: '森林',
  swamp: '沼泽',
};

export const heuristics: Words['heuristics'] = {
  manhattan: '曼哈顿距离',
  euclidean: '欧氏距离',
  octile: '对角距离',
};

export const terrain: Words['terrain'] = {
  underRules: '地形不能与谜题规则同用：在规则下每一步的代价都相同',
  badCosts: (cells, most) =>
    `代价必须是含 ${grouped(cells)} 格的 16 位无符号整数数组，每格为 1 到 ${grouped(most)}`,
  badWeight: (most, typed) => `权重必须是 0 到 ${most} 之间的数，而不是 ${typed}`,
  badDiagonal: (typed) => `斜向移动的选项必须是布尔值，而不是 ${typed}`,
  diagonalNeedsSquares: '斜向移动需要没有桥的方格',
  heuristicNeedsSquares: (heuristic) => `启发函数 ${heuristic} 需要方格`,
  noDiagonals: (solver, others) => `${solver} 不能斜向移动，请改用 ${others.join('、')} 之一`,
  tuningUnderRules: '在谜题规则下，搜索不能设置启发函数、权重或斜向移动',
  tooHigh: '估计值可能偏高，A* 不一定能找到代价最小的路径。',
};
