import type { Words } from '../words.ts';

export const outline: Words['outline'] = {
  preview: 'Clew 找到的图形',
  span: '格数',
  suggested: (span) => `少于 ${span} 格时，可能认不出这个图形。`,
  details: '镂空眼睛等细节',
  use: '使用这个轮廓',
  discard: '取消',
  badWord: '无法用这段文字生成轮廓',
  badPicture: '无法用这张图片生成轮廓',
  longWord: (most) => `超过了 ${most} 个字`,
  noLetters: '其中没有本设备能显示的文字',
  notAPicture: '浏览器无法把它当作图片读取',
  noFigure: '图片里找不到与背景不同的图形',
};
