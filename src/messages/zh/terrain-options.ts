import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';
import { named } from './grammar.ts';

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
  badSwitch: (name, typed) => `${name} 必须是布尔值，而不是 ${typed}`,
  diagonalNeedsSquares: '斜向移动需要没有桥的方格',
  heuristicNeedsSquares: (heuristic) => `启发函数 ${heuristic} 需要方格`,
  noDiagonals: (solver, others) => `${solver} 不能斜向移动，请改用 ${others.join('、')} 之一`,
  tuningUnderRules: '在谜题规则下，搜索不能设置启发函数、权重或斜向移动',
};

export const costFiles: Words['costFiles'] = {
  ask: '数字表示代价',
  signs: '表格中的每个数字是该图块的代价，0 表示墙。可以用 S 和 E 标出起点和终点。',
  maybeCosts: (cause) => `${cause}；如果这些数字是代价，请选择按代价读取`,
  missing: (line) => `没有数字的单元格（最早在第 ${line} 行）被当作墙。`,
  readAsCosts: '已把数字当作所在格子的代价。',
  noTable: '代价要从数字表格中读取，但这个文件里没有表格',
  ragged: (count, columns) =>
    `这一行有 ${grouped(count)} 个代价，而第一行有 ${grouped(columns)} 个`,
  badCost: (most, typed) => `代价必须是不超过 ${grouped(most)} 的整数（0 表示墙），而不是 ${typed}`,
};

export const arrays: Words['arrays'] = {
  options: '网格的选项',
  notRows: '网格必须是由各行组成的数组，每行是数组或字符串',
  notAFunction: 'cost 必须是把值映射为代价的函数',
  ragged: (row, columns) => `第 ${row} 行必须和第 0 行一样有 ${grouped(columns)} 个值`,
  needsCost: (column, row, value) =>
    `${column},${row} 处的值是 ${value}，不是 0 或 1：请传入 { cost } 说明每个值的代价`,
  badCost: (column, row, most, cost) =>
    `${column},${row} 处的代价必须是不超过 ${grouped(most)} 的整数（0 表示墙），而不是 ${cost}`,
  needsSquares: 'toGrid 需要没有桥的方格；toWalls 和 toGraph 适用于任何迷宫',
};

export const places: Words['places'] = {
  badPlace: (name, value) => `${name} 必须是格子编号或由整数组成的 [列, 行]，而不是 ${value}`,
  needsRows: (name, shape) => `${name} 需要成行排列的格子，${named(shape)}迷宫没有`,
  outside: (name, x, y, right, bottom) =>
    `${name} ${x},${y} 在迷宫之外，迷宫的范围是 0,0 到 ${right},${bottom}`,
  inWall: (name, x, y) => `${name} ${x},${y} 在墙里`,
};
