import type * as english from '../en/picture-files.ts';
import { grouped } from '../numbers.ts';

export const pictureFiles: typeof english.pictureFiles = {
  noPicture: '这个文件不是 PNG、JPEG、GIF、BMP 或 WebP 图片',
  otherKind: (kind) => `Clew 无法打开 ${kind} 图片：请另存为 JPEG 或 PNG`,
  damaged: (kind) => `这个 ${kind} 文件不完整或已损坏`,
  tooLarge: (width, height, most, side) =>
    `这张图片是 ${width}×${height}，而 Clew 最多能打开 ${grouped(most)} 像素、每边 ${grouped(side)} 像素的图片`,
  tooDeep: (width, height, most) =>
    `这张图片是 ${width}×${height}，而在这种色深下 Clew 最多能打开 ${grouped(most)} 像素`,
  greyPixel: (x, y) => `按方块读取时，图片必须是纯黑白的，但像素 ${x},${y} 不是`,
  needsOpening: (cause) => `${cause}：请用 openPicture 打开`,
  notPng: (kind) => `parseMaze 不读取这种 ${kind} 图片`,
  offPicture: (x, y, width, height) => `像素 ${x},${y} 在图片之外，图片大小是 ${width}×${height}`,
  offMaze: (x, y) => `像素 ${x},${y} 不在迷宫的通道里`,
};
