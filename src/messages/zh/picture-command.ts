import type * as english from '../en/picture-command.ts';

export const pictureCommand: typeof english.pictureCommand = {
  fromPixel: '图片中的起点，从左上角起按像素计',
  toPixel: '图片中的终点',
  despiteDoubts: '即使图片可能读错，也给出答案',
  tiles: '把黑白 PNG 逐个方块读取，不管画的是什么',
  notTiles: (kind) => `--tiles 需要纯黑白的 PNG，这张 ${kind} 不是`,
  noPixels: (end) => `--${end}-pixel 只用于图片；这里请用 --${end} 指定格子`,
  twoEnds: (end) => `--${end} 和 --${end}-pixel 只能给一个`,
  noCells: (flag) =>
    `--${flag} 需要方格，但这张图片里没有找到；起点和终点请用 --from-pixel 和 --to-pixel 指定`,
  needsCells: (command) => `${command} 需要方格，但这张图片里没有找到`,
  onlyPng: '这张图片里没有找到方格，所以路线只能存为 .png',
  giveEnds: '请用 --from-pixel X,Y 和 --to-pixel X,Y 指定起点和终点',
  inDoubt: (from, to) =>
    `这次识别有疑问：请用 --from-pixel X,Y 和 --to-pixel X,Y 指定起点和终点，或加上 --despite-doubts，按从 ${from} 到 ${to} 作答`,
  stillInDoubt:
    '这次识别有疑问：请换一张更清楚的图片，或加上 --despite-doubts 和 --out solved.png 亲眼核对',
  free: '没有方格的图片',
  solved: (from, to) => `已解出：从像素 ${from} 到像素 ${to}。`,
  noRoute: (from, to) => `像素 ${from} 和像素 ${to} 之间没有路线。`,
  seeIt: '--out solved.png 把路线画在图片上，--json 则把它列出来。',
};
