import type { Words } from '../words.ts';
import { named } from './grammar.ts';

export const writing: Words['writing'] = {
  colourAsNumber: (name) => `${name}应是文本，例如 "#1a2b3c"`,
  badColour: (name, typed) =>
    `${name}应写成 navy、#1a2b3c 或 rgb(26, 43, 60) 的形式，而不是 ${typed}`,
  faintColour: (name, colour, paper) => `${name} ${colour} 在 ${paper} 的纸上看不出来`,
  paperColour: '纸的颜色',
  wallColour: '墙的颜色',
  threadColour: '线的颜色',
  goalColour: '终点的颜色',
  pngAt: (pixels) => `每格 ${pixels} 像素的 PNG`,
  png: 'PNG 图片',
  svg: 'SVG 图片',
  fewerPixels: '减少每格的像素',
  textNeedsSquares: (shape) => `文本只能表示正方形格子，不能表示${named(shape)}`,
  textHasNoBridges: '文本无法表示立交',
  paper: (size) => `${size} 幅面`,
  tooDense: (size, medium, fitting, otherwise) =>
    `${size} 的迷宫对${medium}来说太密了：${fitting} 才放得下${otherwise ? `，或者${otherwise}` : ''}`,
};

export const worksheet: Words['worksheet'] = {
  noGlyph: (text, character) => `无法打印 ${text}：这台设备上没有包含 ${character} 的字体`,
  noFont: (text) => `没有相应文字的字体，无法打印 ${text}`,
  longTitle: (most) => `标题最多 ${most} 个字符`,
  badSite: (typed) => `网址应写成 https://example.org/clew/ 的形式，而不是 ${typed}`,
  fewerAPage: (count) => `每页只印 ${count} 个`,
  onePage: '一页纸',
  perPage: (count, paper) => `每页 ${count} 个的${paper}版面`,
  repeats: (count) => `这些设置只能生成 ${count} 个不同的迷宫：请少印几个，或把迷宫调大`,
  noSite: '没有二维码：未提供网站地址',
  unsolvable: (number) => `第 ${number} 个迷宫无解`,
  noLink: '没有链接的迷宫不印二维码',
  longLink: (most) => `链接超过 ${most} 个字符的迷宫不印二维码，因为印在纸上无法扫描`,
  title: () => '迷宫',
  answers: '答案',
  name: '姓名',
  task: '从入口的箭头或圆点出发，走到出口的箭头或靶心。',
  scan: '扫描二维码可在屏幕上玩。',
  noPath: '无解',
  number: (number) => `第 ${number} 题`,
  setting: (_name, title, _value, meaning) => `${title} ${meaning}`,
  size: '尺寸',
  mask: '轮廓',
  drawn: '自绘',
};
