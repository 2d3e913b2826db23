import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';
import { sentence } from './grammar.ts';

export const shapes: Words['shapes'] = {
  square: '正方形',
  hex: '六边形',
  triangle: '三角形',
  circle: '圆形',
};

export const outlines: Words['outlines'] = {
  heart: '心形',
  star: '星形',
  disc: '圆盘',
  ring: '圆环',
  diamond: '菱形',
  moon: '月亮',
  tree: '树',
  cat: '猫',
  butterfly: '蝴蝶',
  fish: '鱼',
};

export const levels: Words['levels'] = {
  easy: '简单',
  medium: '中等',
  hard: '困难',
  expert: '专家',
};

export const units: Words['units'] = {
  moves: (count) => `${grouped(count)} 步`,
  days: (count) => `${grouped(count)} 天`,
  rings: (count) => `${count} 环`,
  cell: (id) => `第 ${id} 号格子`,
};

export const text: Words['text'] = {
  sentence: (text) => sentence(text),
  sentences: (parts) => parts.join(''),
  // A sentence takes one colon, so before a cause that has its own, a lead in Chinese ends.
  because: (lead, cause) =>
    `${lead}${/^\p{sc=Han}/u.test(lead) && cause.includes('：') ? '。' : '：'}${cause}`,
};
