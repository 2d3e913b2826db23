import type { Words } from '../words.ts';

export const views: Words['views'] = {
  map: { title: '地图', summary: '从上方俯瞰整个迷宫。' },
  fog: { title: '迷雾', summary: '只显示视线所及和已经见过的地方。' },
  inside: { title: '身临其境', summary: '走在高墙之间，只有线为你记路。' },
};

export const inside: Words['inside'] = {
  byKeys: '↑ 前进，← → 转向，↓ 转身。地上的线标出你走过的路。',
  byTouch: '点中间前进，点两侧转向。',
  map: '地图',
  mapHelp: '查看地图，这算作帮助',
  hint: (bearing) => `提示：向${bearing}走。`,
  moves: { up: '前进一步', right: '向右转', down: '向后转', left: '向左转' },
};

export const bearings: Words['bearings'] = {
  ahead: '前',
  'ahead-right': '右前',
  right: '右',
  'behind-right': '右后',
  behind: '后',
  'behind-left': '左后',
  left: '左',
  'ahead-left': '左前',
};
