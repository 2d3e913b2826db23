import type { Words } from '../words.ts';

export const takeAway: Words['takeAway'] = {
  save: '保存或嵌入',
  step: '把当前这一步存为图片',
  whole: '把整个过程存为动画',
  live: '放进你自己的网页',
  filming: '正在生成动画',
  largeSvg: (most) => `单步的 SVG 最多容纳 ${most} 格：请改存为 PNG`,
  embed: '嵌入',
  embedHelp: '把这段代码粘贴到网页中，即可只显示迷宫及其控件。',
  code: '嵌入代码',
  frameTitle: 'Clew 迷宫',
  fullPage: '在 Clew 中打开',
};
