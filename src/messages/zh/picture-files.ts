import type * as english from '../en/picture-files.ts';
import { grouped } from '../numbers.ts';

export const pictureFiles: typeof english.pictureFiles = {
  noPicture: '这个文件不是 PNG、JPEG、GIF、BMP 或 WebP 图片',
  otherKind: (kind) => `Clew 无法打开 ${kind} 图片：请另存为 JPEG 或 PNG`,
  animated: '这个 WebP 是动画：请把其中一帧另存为 PNG',
  damaged: (kind) => `这个 ${kind} 文件不完整或已损坏`,
  tooLarge: (width, height, most, side) =>
    `这张图片是 ${width}×${height}，而 Clew 最多能打开 ${grouped(most)} 像素、每边 ${grouped(side)} 像素的图片`,
  tooDeep: (width, height, most) =>
    `这张图片是 ${width}×${height}，而在这种色深下 Clew 最多能打开 ${grouped(most)} 像素`,
  needsOpening: (kind) => `parseMaze 只读取方格清晰的 PNG：这张 ${kind} 请用 openPicture 打开`,
  notBytes: '图片必须以文件的字节给出',
  notAPixel: (name, given) => `${name} 的像素要写成 [x, y]，而不是 ${given}`,
  notARoute: '没有可画的路线：它必须是由 [x, y] 像素组成的列表',
  noEnds: '从图片上看不全起点和终点的位置。',
  offPicture: (x, y, width, height) => `像素 ${x},${y} 在图片之外，图片大小是 ${width}×${height}`,
};
