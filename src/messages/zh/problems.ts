import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';
import { named } from './grammar.ts';

export const recipe: Words['recipe'] = {
  emptySeed: '种子不能为空',
  longSeed: (most) => `种子最多 ${most} 个字符`,
  badSize: (typed) => `尺寸应写成 30×20 或 30 的形式，而不是 ${typed}`,
  roundSize: (shape, typed) => `${named(shape)}迷宫的尺寸只能是一个数，即环数，而不是 ${typed}`,
  oneRingCount: '圆形迷宫的尺寸只能是一个数，即环数',
  ringRange: (most, rings) => `圆形迷宫应有 2 到 ${most} 环，而不是 ${rings} 环`,
  sizeRange: (most, columns, rows) => `每边应为 1 到 ${most} 格，而不是 ${columns}×${rows}`,
  tooSmall: '迷宫至少要有 2 格',
  oneTriangleColumn: '三角形迷宫至少要有 2 列，只有一列会断开',
  weaveNeedsSquares: (shape) => `立交只适用于正方形格子，不适用于${named(shape)}`,
  maskNeedsRows: (shape) => `轮廓需要成行排列的格子，${named(shape)}迷宫没有`,
  maskTooSmall: (size) => `尺寸为 ${size} 时，轮廓内的格子太少：迷宫至少要有 2 格`,
  newerMask: (text) => `轮廓 ${text} 需要更新版本的 Clew`,
  damagedMask: (text) => `轮廓不完整或已损坏：${text}`,
  largeMask: (most, text) => `轮廓每边最多 ${most} 格：${text}`,
  detailedMask: (most) => `轮廓过于复杂：超过了 ${most} 个字符`,
  unknownMask: (names, typed) => `轮廓应是 ${names} 之一，或是绘制的格子，而不是 ${typed}`,
  badChoice: (name, choices, typed) =>
    `${named(name)}应是 ${choices.join('、')} 之一，而不是 ${typed}`,
  badNumber: (name, least, most, typed) =>
    `${named(name)}应是 ${least} 到 ${most} 之间的整数，而不是 ${typed}`,
  needsRows: () => '这种算法需要成行排列的正方形或六边形格子',
  maskBreaksRows: () => '这种算法需要完整的行，而轮廓会把行截断',
  weaveBreaksRows: () => '这种算法需要完整的行，而立交会把行截断',
  tooManyCells: (_algo, most, count) =>
    `这种算法最多处理 ${grouped(most)} 格，而这个尺寸有 ${grouped(count)} 格`,
  tooManyMasked: (_algo, most, count) =>
    `有轮廓时，这种算法最多处理 ${grouped(most)} 格，而这个尺寸有 ${grouped(count)} 格`,
  maskTooThin: () => '轮廓又长又细，这种算法会太慢；克鲁斯卡尔算法则很快',
};

export const maskWriting: Words['maskWriting'] = {
  maskRange: (most, columns, rows) => `轮廓每边应为 1 到 ${most} 格，而不是 ${columns}×${rows}`,
  maskLength: (columns, rows, count) => `轮廓应有 ${columns}×${rows} 格，而不是 ${count} 格`,
};

export const search: Words['search'] = {
  tooManyCells: (_solver, most, count) => `这种算法最多处理 ${most} 格，而这个迷宫有 ${count} 格`,
  badStart: '起点在墙里或迷宫之外',
  badGoal: '终点在墙里或迷宫之外',
  island: '沿着墙回到了起点，途中没有经过终点；终点可能在孤岛上',
};

export const studying: Words['studying'] = {
  tooManySteps: (most) => `最多只能记录 ${most} 步：请换一个小一些的迷宫`,
  largeComparison: (most) => `对比最多支持 ${most} 格`,
  noGenerator: '这个迷宫不是由算法生成的，请点“新迷宫”观看生成过程',
  badOrigin: '测量的起点必须是这个迷宫里的格子',
  compareCount: (least, most) => `应列出 ${least} 到 ${most} 种算法来对比`,
  noDistances: '在谜题规则下，一个格子没有唯一的距离，因此距离图只适用于普通迷宫',
  tooHigh: '估计值可能偏高，A* 不一定能找到代价最小的路径。',
};

export const stored: Words['stored'] = {
  badDate: (typed) => `日期应写成 2027-01-31 的形式，而不是 ${typed}`,
  layerLength: (name, size, count) => `${named(name)}应有 ${size} 格，而不是 ${count} 格`,
  noMask: (shape) => `${named(shape)}迷宫不能有轮廓`,
  maskValues: '轮廓数据只能是 0 和 1',
  tilesNeedSquares: (shape) => `方块迷宫需要正方形格子，不能是${named(shape)}`,
  crossingsNeedSquares: (shape) => `立交需要正方形格子，不能是${named(shape)}`,
  crossingValues: '立交数据只能是 0、1 和 2',
  badCrossing: (cell) => `第 ${cell} 号格子的立交，四周都必须是普通格子`,
  notBase64: '数据已损坏：编码不对',
  damagedData: (name) => `${named(name)}的数据已损坏，或与标明的大小不符`,
  tooLong: (name, most) => `${name}超过了 ${most} 个字符的上限`,
  notJson: (name) => `${name}不完整，或不是 JSON`,
  otherKind: (name) => `这不是 Clew 的${name}`,
  newer: (name) => `${name}需要更新版本的 Clew`,
  damagedAt: (name, place) => `${name}在 ${place} 处已损坏`,
  cutOff: (name) => `${name}不完整或被改动过`,
  tooManyMoves: (name, most) => `${name}太长：上限是 ${most} 步`,
  unknownShape: (shape) => `无法识别迷宫的形状 ${shape}`,
  badStart: '起点不是迷宫里的格子',
  noGoal: '迷宫没有终点',
  badGoal: '有一个终点不是迷宫里的格子',
  newerLink: '这个链接里的迷宫需要更新版本的 Clew',
  cutLink: '这个链接里的迷宫不完整或被改动过：请索取完整的链接',
  newerKept: '其中的迷宫需要更新版本的 Clew',
  damagedKept: '保存在这个浏览器里的迷宫已损坏',
  missingKept: '其中的迷宫已被删除，或保存在制作它的浏览器里。请索取迷宫文件',
  newerGhost: '这个影子需要更新版本的 Clew',
  otherGhost: '这个影子走不出这个迷宫：它可能属于另一个迷宫',
  largeExport: (most) => `存档最多 ${most} 个字符：请把最大的几个迷宫逐个导出，再删除它们`,
  largeImport: (most) => `它超过了 ${most} 字节，比任何存档都大`,
};

export const documents: Words['documents'] = {
  mazeFile: '迷宫文件',
  save: '存档',
  run: '保存的进度',
  ghost: '影子',
  record: '记录',
  profile: '个人设置',
  ownMaze: '迷宫列表',
};
