import type { Words } from '../words.ts';

export const views: Words['views'] = {
  map: { title: '地图', summary: '从上方俯瞰整个迷宫。' },
  fog: { title: '迷雾', summary: '只显示视线所及和已经见过的地方。' },
  inside: { title: '身临其境', summary: '走在高墙之间，只有线为你记路。' },
};
