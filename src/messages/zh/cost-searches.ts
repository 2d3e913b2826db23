import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

const loop = { code: '当堆非空时：' };
const look = { code: '  对每个尚未取出的邻格：' };
const better = { code: '    若这是目前代价最小的走法：' };
const START = '把起点放入堆';
const TAKE = '  取出估价最小的格子';
const FOUND = '  若它是终点：结束';
const ADD = '      以“已付代价 + 估计值”入堆';

const astar = {
  title: 'A* 搜索',
  list: '堆',
  entry: (value: number) => `代价 + 估计：${grouped(value)}`,
};

export const costSearches: Words['costSearches'] = {
  dijkstra: {
    title: '迪杰斯特拉算法',
    list: '堆',
    entry: (value) => `代价：${grouped(value)}`,
    lines: {
      start: { code: START, says: (cell) => `搜索从${cell}开始，代价为 0。` },
      loop,
      take: {
        code: '  取出代价最小的格子',
        says: (cell) => `堆中${cell}的代价最小，它的代价就此确定。`,
      },
      found: {
        code: FOUND,
        says: () => '到达终点。代价更小的格子都已先处理，所以没有代价更小的路径。',
      },
      look,
      better,
      add: {
        code: '      以已付代价入堆',
        says: (cell, value) => `目前到${cell}的最小代价是 ${grouped(value)}。`,
      },
    },
  },
  astarCosts: {
    ...astar,
    lines: {
      start: {
        code: START,
        says: (cell, value) => `从${cell}到终点的代价至少是 ${grouped(value)}。`,
      },
      loop,
      take: { code: TAKE, says: (cell) => `堆中没有哪一格比${cell}更有希望。` },
      found: { code: FOUND, says: () => '到达终点。估计值从不偏高，所以没有代价更小的路径。' },
      look,
      better,
      add: {
        code: ADD,
        says: (cell, value) => `这样经过${cell}的路径，代价至少是 ${grouped(value)}。`,
      },
    },
  },
  astarTooHigh: {
    ...astar,
    lines: {
      start: {
        code: START,
        says: (cell, value) => `从${cell}到终点的估计值是 ${grouped(value)}，可能偏高。`,
      },
      loop,
      take: { code: TAKE, says: (cell) => `堆中${cell}的估价最小。` },
      found: { code: FOUND, says: () => '到达终点。估计值可能偏高，所以也许还有代价更小的路径。' },
      look,
      better,
      add: {
        code: ADD,
        says: (cell, value) => `这样经过${cell}的路径，估价是 ${grouped(value)}。`,
      },
    },
  },
};
