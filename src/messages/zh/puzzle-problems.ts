import type { Words } from '../words.ts';

export const puzzles: Words['puzzles'] = {
  startOnPiece: '搜索不能从钥匙、门或牛头怪所在的格子出发',
  unknownRules: '规则必须是 keys、ice 或 minotaur',
  badPiece: '每个棋子都必须属于当前规则，并且单独占据起点以外的一个格子',
  tooManyStates: (most) => `这道谜题的状态超过了搜索的上限 ${most} 个`,
  needsSquares: (rules) => `${rules}谜题需要没有立交的方格`,
  tooLarge: (rules, most, cells) => `${rules}谜题最多有 ${most} 个格子，而这里有 ${cells} 个`,
  sizeRange: (rules, least, most, cells) =>
    `生成${rules}谜题需要 ${least} 到 ${most} 个格子，而这里有 ${cells} 个`,
  noRoom: (rules) => `这些格子放不下${rules}谜题，请换一个更宽的尺寸`,
  oneMinotaur: (count) => `谜题需要恰好一只牛头怪，而这里有 ${count} 只`,
};

export const underRules: Words['underRules'] = {
  dijkstra: '在谜题规则下每一步的代价都相同，它就等同于广度优先搜索',
  bidirectional: '在谜题规则下，走法不可逆，因此无法从终点反向搜索',
  iddfs: '在谜题规则下，它要为上百个深度各把所有状态重新搜索一遍',
  'wall-follower': '在谜题规则下，只靠摸墙无法知道何时回头取钥匙、停止滑行或等待',
  tremaux: '它靠原路返回来回溯，而在谜题规则下，往回走并不能撤销一步',
  'dead-end-filling':
    '在谜题规则下，死胡同里可能有钥匙，也可能用来停住滑行或困住牛头怪，因此不能填掉',
};
