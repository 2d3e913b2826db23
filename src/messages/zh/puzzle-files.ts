import type { Words } from '../words.ts';

export const puzzleFiles: Words['puzzleFiles'] = {
  maybePuzzle: (cause, rules) => `${cause}；如果这是一道谜题，请把规则设为 ${rules} 再打开`,
  longText: (most) => `谜题文本最多只能有 ${most} 个字符`,
  noStart: '钥匙谜题需要起点：请用 @ 标出',
  noMinotaur: '没有标出牛头怪：请在他所在的位置写上 M',
  unevenPosts: '柱子之间的格子和墙必须交替排列，而且记号必须位于格子上',
  keylessGoal: (sign) => `${sign} 没有对应的钥匙，因此被当作终点。`,
  otherRules: (own, given) => `这个文件自带规则 ${own}，不能按规则 ${given} 打开`,
  noPieces: (rules) => `这个文件没有规则 ${rules} 所需的棋子：请在文本中标出，或生成一道谜题`,
  pieceOnGoal: '文本无法表示位于终点上的钥匙或门',
  doorLikeGoal: (sign) => `文本无法表示没有钥匙的 ${sign} 号门，因为它会被当作终点`,
  signs: {
    none: 'Clew 文件自带规则。',
    keys: '@ 是起点，小写字母是钥匙，对应的大写字母是门。如果没有终点 $，拿到最后一把钥匙即获胜。',
    ice: '任何方格迷宫都可以按冰面规则来玩。',
    minotaur: 'M 是牛头怪；他站在终点上时写作 &。',
  },
  readAs: (rules) => `这不是普通迷宫，已按${rules}谜题读取。`,
};

export const printedRules: Words['printedRules'] = {
  keys: '拿到钥匙后，形状和颜色相同的门就会打开。走过的路可以再走。',
  ice: '地面是冰：每一步都沿直线滑行，直到撞墙或到达靶心。',
  minotaur:
    '罗伯特·阿博特的牛头怪：你每走一步或等待一次，他就走两步；他只朝靠近你的方向走，而且先横后竖；墙也会挡住他。别被他抓住。',
  toGoal: '从圆点出发，走到靶心。',
  toLastKey: '从圆点出发，拿到所有钥匙。',
  keyOrder: '沿线按编号依次拿钥匙，需要时原路返回。',
  slides: '走法从左往右读。每个箭头表示滑行一次。',
  steps: '走法从左往右读。箭头表示走一步，圆圈表示等待。',
};
