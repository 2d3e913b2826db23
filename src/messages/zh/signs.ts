import type * as english from '../en/signs.ts';
import { grouped } from '../numbers.ts';

export const signs: typeof english.signs = {
  roles: { wall: '墙', floor: '通道', start: '起点', goal: '终点' },
  guess: (sign, count, role) => `${sign} ×${grouped(count)} 是${role}`,
  ask: (cause, guesses) => `${cause}；请指明各个符号的含义（最可能是：${guesses.join('，')}）`,
  whichWall: '无法确定哪个符号是墙',
  mayBeEnd: (sign) => `${sign} 只出现一次，可能是起点或终点`,
  twoRoles: (sign) => `${sign} 被指定了两种含义`,
  absent: (sign, role) => `迷宫里没有可以作为${role}的 ${sign}`,
  noSigns: '这个迷宫不是用符号画的，不能指定符号的含义',
  frameIsWall: (sign) => `${sign} 围住了整个迷宫，因此被当作墙。`,
  alone: {
    start: (sign) => `${sign} 只出现一次，因此被当作起点。`,
    goal: (sign) => `${sign} 只出现一次，因此被当作终点。`,
  },
  marginMayBeFloor: '迷宫两侧的空格可能是通道：请删掉它们，或用 "." 表示通道',
  otherEncoding: 'Clew 无法读取这段文本的编码（例如 GBK 或 CP437）：请另存为 UTF-8',
  manyFields: (most) => `这段文本的字段比 ${most}×${most} 的表格还多`,
  counting: {
    unclear: {
      row: '第一行依次递增，可能是列号：请删去它；如果它是迷宫的一部分，请把其中的 1 写成 1.0',
      column: '第一列依次递增，可能是行号：请删去它；如果它是迷宫的一部分，请把其中的 1 写成 1.0',
    },
    skipped: { row: '已把第一行当作列号。', column: '已把第一列当作行号。' },
    kept: {
      row: '第一行依次递增，已当作含起点和终点的方块。如果它是列号，请删去它。',
      column: '第一列依次递增，已当作含起点和终点的方块。如果它是行号，请删去它。',
    },
  },
  longLine: '这一行太长，不可能是迷宫的一行',
  oneSidedWall: (x, y) => `格子 ${x},${y} 与相邻格子对两者之间的墙说法不一`,
  badCell: '每个格子都需要行号、列号，以及表示四条边的 0 或 1',
  missingCells: '到这里为止的格子拼不成矩形：有缺失或重复',
  placeOutside: '这个位置在迷宫之外',
  portals: '这个迷宫有传送门（成对的字母），Clew 不支持传送门',
  linkForPage: '这个链接里既没有种子也没有迷宫：请在网页中打开后导出',
};

export const impliedEnds: typeof english.impliedEnds = {
  mouseStart: '没有标出起点，于是按电脑鼠的规则取左下角。',
  mouseGoal: '没有标出终点，于是按电脑鼠的规则取中心。',
  unclear: '文件写明了起点和终点，但 Clew 无法确定它们是哪两个方块。',
  pyamaze: '起点和终点按这种格式的惯例：从右下角到左上角。',
};
