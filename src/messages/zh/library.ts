import type { Words } from '../words.ts';

export const library: Words['library'] = {
  notAnObject: (what, name) => `${what}应是对象，例如 { ${name}: … }`,
  unknownName: (what, names, name) => `${what}可以包含 ${names}，但不能包含 ${name}`,
  badSetting: (name, value) => `${name} 应是文本或数字，而不是 ${value}`,
  notAMaze:
    '迷宫必须来自 generate、parseMaze 或 fromGrid；要保存或传递迷宫，请用 toJson 和 parseMaze',
  notACell: (name, value) => `${name} 应是格子编号，即整数，而不是 ${value}`,
  cellOutside: (cell, name) => `${name} 中的格子 ${cell} 在墙里或迷宫之外`,
  notCells: (name) => `${name} 应是格子编号的数组`,
  recipe: '配方',
  notAPuzzle: 'puzzle 必须包含 rules 和数组 pieces',
  solverOptions: '求解选项',
};

export const ownAlgorithm: Words['ownAlgorithm'] = {
  notNeighbours: (from, to) => `carve 需要两个相邻的格子，而格子 ${from} 和 ${to} 不相邻`,
  noPassage: (cell, from) => `从格子 ${from} 到 ${cell} 没有通道`,
  notVisited: (cell, name) => `${name} 中的格子 ${cell} 还没有访问过`,
  badBound: (value) => `random 需要不小于 1 的整数，而不是 ${value}`,
  notAList: 'shuffled 需要一个数组',
  mustFinish: '算法必须在返回前完成，因此不能是异步函数或生成器函数',
  tooLate: '算法已经返回，不能再改动迷宫或记录',
  cutOff: (cell, first) => `生成算法必须连通所有格子，但格子 ${cell} 与格子 ${first} 不连通`,
  noPath: (value) => `求解算法应返回格子数组作为路径，无路可走时返回 null，而不是 ${value}`,
  wrongStart: (start) =>
    `路径必须从起点（格子 ${start}）开始；只有每次 visit 都给出来源，pathTo 才能回到起点`,
  wrongEnd: (cell) => `路径必须止于终点，而不是格子 ${cell}`,
  underRules: '函数只能搜索格子，不能求解谜题：请用名称指定求解算法',
};

export const libraryFiles: Words['libraryFiles'] = {
  notMazes: 'mazes 应是至少含一个迷宫的数组',
  printingOptions: 'toWorksheets 的选项',
  throughWall: (from, to) => `path 从格子 ${from} 走到 ${to}，但两者之间没有通道`,
  againstRules: (from, to, rules) =>
    `path 从第 ${from} 号格子走到第 ${to} 号格子，但在 rules=${rules} 下没有这样的走法`,
  notSigns: (name) => `${name} 必须是文本（例如 '#' 或 '1'），或由这类符号组成的数组`,
  readingOptions: '读取选项',
  drawingOptions: '绘图选项',
};
