import type { Words } from '../words.ts';

export const chapters: Words['chapters'] = {
  shapes: { title: '形状' },
  ice: { title: '冰面' },
  bridges: { title: '立交' },
  keys: { title: '钥匙' },
  fog: { title: '迷雾' },
  minotaur: { title: '牛头怪' },
  inside: { title: '身临其境' },
  labyrinth: { title: '终极迷宫' },
};

export const journey: Words['journey'] = {
  numbered: (number, title) => `${number} · ${title}`,
  level: (level) => `第 ${level} 关`,
  chapters: '章节',
  par: (moves) => `标准 ${moves} 步`,
  overPar: (par) => `不超过 ${par} 步可得三颗星。`,
  stars: '闯关星数',
  starCount: (count) => `${count} 颗星`,
  share: (won, most) => `${won} / ${most} 颗`,
  starShare: (won, most) => `${won} / ${most} 颗星`,
  start: (level) => (level === 1 ? '开始闯关' : `从第 ${level} 关开始`),
  goOn: (level) => `继续第 ${level} 关`,
  resume: (level) => `继续闯第 ${level} 关`,
  next: '下一关',
  retry: '再试一次',
  invitation: '闯关模式共 64 关，带你走过冰面、钥匙、迷雾，直面牛头怪。',
  finished: '你已经闯过了全部关卡。',
  helpTitle: '要在这一关使用帮助吗？',
  helpCost: '这算作使用帮助。之后即使重来，这一关最多也只能得两颗星。',
  last: '这是最后一关。前面还有关卡没有完成。',
};

export const levelNotes: Words['levelNotes'] = {
  2: '六边形有六个方向。不超过标准步数可得三颗星。',
  3: '环形迷宫：找到通往圆心的路。',
  4: '在这里，后退一格算一步，撤销也一样。',
  8: '通往终点的路很多，只有够短的才能达标。',
  24: '通往终点的路很多，只有够短的才能达标。',
  29: '并不是每把钥匙都用得上。哪些才是必需的？',
  33: '在迷雾中只能看到视线所及之处，走过的地方会留在图上。',
  42: '有时最好的一步是原地等待，让他自己走过来。',
  52: '在非方形的格子里，你会自动顺着通道转向；向左、向右可以转向其他出口。',
};
