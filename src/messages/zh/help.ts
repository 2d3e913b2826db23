import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const help: Words['help'] = {
  title: '要在每日迷宫中使用帮助吗？',
  puzzleTitle: '要在每日谜题中使用帮助吗？',
  cost: '这会显示走法。你的成绩会标上“用过帮助”，不计入纪录，也不计入连续天数，重来也一样。',
  accept: '给我看看',
  decline: '我再试试',
};

export const review: Words['review'] = {
  thread: '你的线',
  shortest: '最短路径',
  costliest: '最费步数的岔路',
  picture: '你的路线与最短路径',
  explored: '探索过的格数',
  you: '你',
  watchHelp: '观看',
  flawless: '一次也没有走错。',
  watch: (solver, cells) => `观看${solver}，${grouped(cells)} 格`,
  costliestAt: (place, moves) => `最费步数的岔路在${place}，多走了 ${grouped(moves)} 步。`,
  states: '探索过的状态',
};
