import type { Words } from '../words.ts';

export const seeing: Words['seeing'] = {
  noMaze:
    '这张图片里没有找到迷宫。请裁剪到只剩迷宫，或在光线均匀处重拍。如果迷宫由 # 等字符组成，请直接提供文本。',
  unlikeMaze: '这看起来不太像迷宫，墙可能识别有误。',
  cropped: '迷宫似乎有一部分在图片之外。',
  severalMazes: '图片里有多个迷宫。请把起点放在你要的那个里面。',
  unclearWall: (pixel) => `像素 ${pixel} 附近的墙看不清楚。`,
  closedParts: '迷宫有些部分不相通。可能是有桥，也可能是墙识别有误。',
  byMarks: '已把两个标记当作起点和终点。',
  byGaps: '已把外墙的缺口当作起点和终点。',
  byGapAndMark: '已把外墙的缺口当作起点，把标记当作终点。',
  byGapAndCentre: '已把外墙的缺口当作起点，把中心当作终点。',
  startShown: '起点取自图片。',
  goalShown: '终点取自图片。',
  manyGaps: (count) => `外墙有 ${count} 个缺口，起点和终点可能是别的缺口。`,
  smallMark: '被当作终点的标记很小，可能只是污迹。',
  marksOrGaps: '外墙有两个缺口，起点和终点也可能是缺口而不是标记。',
  loneMark: (pixel) => `像素 ${pixel} 附近有一个标记，它可能是起点或终点。`,
  unclearCentre: '外墙只有一个缺口，但看不出终点是否在中心。',
  noWay: '起点和终点之间没有通路。可能有污迹挡路，或起点、终点的位置不对。',
  narrowWay: (pixel) => `唯一的通路要穿过像素 ${pixel} 附近一条很窄的缝，那可能只是墙上的断口。`,
  narrowShortcut: (pixel) => `像素 ${pixel} 附近的窄缝被当作墙上的断口。如果它是通道，路线会更短。`,
};
