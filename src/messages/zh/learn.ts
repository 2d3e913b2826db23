import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const lessons: Words['lessons'] = {
  solver: '搜索',
  generator: '生成',
  solvers: '对比',
  distance: '距离',
  answer: '检查',
};

export const contests: Words['contests'] = {
  solvers: '求解算法',
  generators: '生成算法',
};

export const marks: Words['marks'] = {
  Thread: '线',
  Frontier: '边界',
  Visited: '已访问',
  OtherFrontier: '另一侧的边界',
  OtherVisited: '另一侧的搜索',
  Abandoned: '已回溯',
  Filled: '已排除',
};

export const measures: Words['measures'] = {
  visited: '访问格数',
  path: '路径长度',
  cost: '路径代价',
  peak: '峰值内存',
  deadEnds: '死胡同',
  junctions: '岔路口',
  corridor: '走廊长度',
  solution: '解的长度',
};

export const learn: Words['learn'] = {
  pickCell: '任选一格，或使用方向键，从那里开始测量。',
  countsAsHelp: '观看求解算法会算作这个迷宫的帮助。',
  begin: '点“观看”，或一步一步地看。',
  built: '迷宫生成完毕。',
  takes: (moves) => `全程 ${grouped(moves)} 步。`,
  exhausted: '能到达的格子都试过了：不存在路径。',
  oneClock: '各算法共用一个时钟，每拍各执行一步。',
  finishers: (results) => `完成所用的步骤数：${results.join('，')}。`,
  gaveUp: (solver, reason) => `${solver}放弃了：${reason}。`,
  foundNone: (solver) => `${solver}确定不存在路径。`,
  entries: (count) => `${grouped(count)} 项`,
  step: '当前步骤',
  longest: '最长路径',
  sets: '一种颜色一个集合',
  rock: '尚未打通',
  head: '当前格',
  yours: '你的程序',
  fellShort: '没有到达终点',
  recount: (unit, length, moves, given) =>
    `路径长度按${unit}计，不含回溯：你按${given}计的 ${grouped(moves)} 步在这里是 ${grouped(length)} 步。`,
  sideBySide: '对比结果',
  stopped: '放弃',
  none: '无',
  unknown: '未知',
  ofSearches: '按搜索结束时统计。访问格数包含边界；内存指栈、队列或堆中同时存放的最多格数。',
  ofMazes: '按生成完毕的迷宫统计。长度以步数计。',
  distances: '距离图',
  from: '起点',
  farthest: '最远的格子',
  atLeast: (moves) => `至少 ${moves}`,
  showLongest: '显示最长路径',
  pseudocode: '伪代码',
  soFar: '目前为止',
  opened: '打通的墙',
  raised: '砌起的墙',
  backtracked: '回溯次数',
  reached: '已到达',
  visited: '已访问',
  share: (part, whole) => `${part} / ${whole}`,
  lesson: '课程',
  distancesHelp: '距离图会显示走法，之后这个迷宫不再计入纪录。',
  showDistances: '显示距离',
  start: '开始这节课',
  watch: '观看',
  generator: '生成算法',
  algorithms: '算法',
  chosen: (count) => `已选 ${count} 种`,
  choose: (least, most) => `选择 ${least} 到 ${most} 种`,
};
