import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const stateSearches: Words['stateSearches'] = {
  dfsStates: {
    title: '深度优先搜索',
    list: '栈',
    lines: {
      start: { code: '初始状态入栈', says: (state) => `搜索从${state}开始。` },
      loop: { code: '当栈不为空：' },
      found: {
        code: '  若栈顶状态已获胜：结束',
        says: () => '获胜。栈里就是走法，但步数通常不是最少的。',
      },
      lost: { code: '  若已失败：出栈', says: () => '被抓住了，于是回溯一步。' },
      look: { code: '  否则，若某一步通向新状态：' },
      advance: { code: '    该状态入栈', says: (state) => `到达新状态：${state}。` },
      backtrack: {
        code: '  否则：出栈',
        says: (state) => `从${state}到不了新状态，于是回溯一步。`,
      },
    },
  },
  bfsStates: {
    title: '广度优先搜索',
    list: '队列',
    lines: {
      start: { code: '初始状态入队', says: (state) => `搜索从${state}开始。` },
      loop: { code: '当队列不为空：' },
      take: { code: '  队首状态出队', says: (state) => `队首状态是${state}。` },
      found: {
        code: '  若已获胜：结束',
        says: () => '获胜。步数更少的状态都已检查过，所以没有更短的走法。',
      },
      look: { code: '  对每个安全的新状态：' },
      add: { code: '    将其入队', says: (state) => `${state}加入队尾。` },
    },
  },
  astarStates: {
    title: 'A* 搜索',
    list: '堆',
    entry: (value) => `步数 + 估价：${grouped(value)}`,
    lines: {
      start: {
        code: '初始状态入堆',
        says: (state, value) => `从${state}出发，获胜至少需要 ${value} 步。`,
      },
      loop: { code: '当堆不为空：' },
      take: { code: '  取出分值最低的状态', says: (state) => `最有希望的状态是${state}。` },
      found: { code: '  若已获胜：结束', says: () => '获胜。估价从不偏高，所以没有更短的走法。' },
      look: { code: '  对每个安全且更优的后继状态：' },
      add: {
        code: '    按“步数 + 估价”入堆',
        says: (state, value) => `经过${state}获胜，至少需要 ${value} 步。`,
      },
    },
  },
  greedyStates: {
    title: '贪心最佳优先搜索',
    list: '堆',
    entry: (value) => `估价：${grouped(value)}`,
    lines: {
      start: {
        code: '初始状态入堆',
        says: (state, value) => `从${state}看，获胜大约需要 ${value} 步。`,
      },
      loop: { code: '当堆不为空：' },
      take: { code: '  取出估价最低的状态', says: (state) => `看起来离获胜最近的是${state}。` },
      found: { code: '  若已获胜：结束', says: () => '获胜，但可能还有更短的走法。' },
      look: { code: '  对每个安全的新状态：' },
      add: {
        code: '    按估价入堆',
        says: (state, value) => `从${state}看，获胜大约需要 ${value} 步。`,
      },
    },
  },
};
