import type { Words } from '../words.ts';

export const paperSize: Words['paperSize'] = {
  unknown: (names, typed) =>
    `纸张应是 ${names.join('、')} 之一，或 6x9 英寸、148x210 毫米这样的尺寸，而不是 ${typed}`,
  needsUnit: (size) => `纸张尺寸 ${size} 需要写明单位：${size} 厘米或 ${size} 英寸`,
  outOfRange: (typed) => `纸张每边应在 100 毫米到 24 英寸之间，而不是 ${typed}`,
};

export const book: Words['book'] = {
  longSubtitle: (most) => `副标题最多 ${most} 个字符`,
  longAuthor: (most) => `作者最多 ${most} 个字符`,
  tooMany: (most, given) => `一次最多打印 ${most} 个迷宫，而不是 ${given} 个`,
  noRoomForOutline: '轮廓只适用于方格、六边形或三角形上的普通迷宫和钥匙迷宫',
  onlyBoards: '冰面和牛头怪需要方格：要用其他形状，请再加上别的规则',
  easier: '选择较低的难度或更大的纸张',
  someBare: '圆形、冰面和牛头怪迷宫不带轮廓',
  fewPages: (pages, least) => `这本书有 ${pages} 页，而按需印刷通常要求至少 ${least} 页`,
  manyPages: (pages, most) => `这本书有 ${pages} 页，而按需印刷通常最多装订 ${most} 页`,
  keys: '拿到形状相同的钥匙，门就会打开。走过的路可以再走。',
  fromArrow: '从箭头处进入。',
  fromDot: '从圆点出发。',
  toExit: '找到出口。',
  toTarget: '走到靶心。',
  answerOn: (page) => `答案见第 ${page} 页`,
  fromPage: (page) => `第 ${page} 页`,
};
