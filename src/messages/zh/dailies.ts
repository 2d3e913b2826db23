import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const dailies: Words['dailies'] = {
  daily: '每日迷宫',
  puzzle: '每日谜题',
};

export const calendar: Words['calendar'] = {
  day: '所选日期',
  streak: (days) => (days > 0 ? `连续 ${days} 天` : ''),
  earlier: '上个月',
  later: '下个月',
  dayResults: (day, solved) => (solved.length > 0 ? `${day}，已完成：${solved.join('、')}` : day),
  unsolved: '尚未完成',
  solved: (time, moves) => `用时 ${time} · ${grouped(moves)} 步`,
  helped: (time, moves) => `借助帮助完成，用时 ${time} · ${grouped(moves)} 步`,
};

export const records: Words['records'] = {
  bestTimes: '最佳用时',
  solved: '完成',
};
