import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const terrains: Words['terrains'] = {
  ground: '平地',
  forest: '森林',
  swamp: '沼泽',
  rough: '',
};

export const costs: Words['costs'] = {
  total: (cost) => `代价 ${grouped(cost)}`,
  band: (name, least, most) =>
    `${name} ${grouped(least)}${most > least ? `–${grouped(most)}` : ''}`.trim(),
  aim: '找出代价最小的路。每步代价为 1，以下除外：',
  printedAim: '找出代价最小的路。每步代价为 1，走进下列格子时按所标数字计：',
  won: (cost, least) => {
    if (least === undefined) return `代价 ${grouped(cost)}。`;
    return least === cost
      ? `代价 ${grouped(cost)}，已是最小。`
      : `代价 ${grouped(cost)}；最小代价是 ${grouped(least)}。`;
  },
  cheapest: '最小代价路径',
  costliestAt: (place, cost) => `最不划算的一次走错在${place}，多付了 ${grouped(cost)} 的代价。`,
  solvable: (cost, moves) => `有解：最小代价 ${grouped(cost)}，共 ${grouped(moves)} 步。`,
  here: (cost) => `这一格的代价是 ${grouped(cost)}。`,
  exit: (keys, cost) => `${keys}（代价 ${grouped(cost)}）`,
  laid: '已铺好地形。',
  noRules: '有地形的迷宫不能使用谜题规则。',
};
