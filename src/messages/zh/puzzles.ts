import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';
import { ruleNames } from './rule-names.ts';

const EMBLEMS = ['圆形', '方形', '三角形', '菱形', '星形', '十字形'];

export const rules: Words['rules'] = {
  none: { title: ruleNames.none, summary: '找到通往终点的路。' },
  keys: { title: ruleNames.keys, summary: '每把钥匙能打开形状和颜色相同的门。' },
  ice: { title: ruleNames.ice, summary: '你会一直滑行，直到撞墙或到达终点。' },
  minotaur: {
    title: ruleNames.minotaur,
    summary: '你走一步，他走两步，而且先横着走。把他引到墙后面去。',
  },
};

export const pieces: Words['pieces'] = {
  minotaur: '牛头怪',
  pair: (pair, letter) => EMBLEMS[pair] ?? letter,
  key: (pair, letter) => `${EMBLEMS[pair] ?? `${letter} 号`}钥匙`,
  door: (pair, letter) => `${EMBLEMS[pair] ?? `${letter} 号`}门`,
  hunted: (place, beast) => `${place}（牛头怪在${beast}）`,
  holding: (place, keys) =>
    keys.length === 0 ? `${place}（没有钥匙）` : `${place}（持有${keys.join('、')}钥匙）`,
  standsAt: (piece, place) => `${piece}在${place}。`,
  pickedUp: (key) => `你拿到了${key}，对应的门打开了。`,
  behind: (keys, piece) => `${keys}（${piece}）`,
  slidesTo: (keys, place) => `${keys}（滑到${place}）`,
  locked: '门锁着。',
  caught: '被抓住了！可以撤销这一步，不计步数。',
  waitHint: '提示：等待一回合。',
  undoHint: (moves) => `提示：从这里已经无法获胜，请撤销 ${moves} 步。`,
  caughtOnGoal: '被抓住了！你到达终点后，他仍会再走两步。撤销不计步数。',
};

export const solving: Words['solving'] = {
  searching: '深度优先搜索逐步尝试，走不通就回溯。',
  hopeless: '所有状态都已试过：这道谜题无解。',
  found: (moves) => `深度优先搜索用 ${grouped(moves)} 步获胜。`,
  shortest: (moves) => `最短的走法需要 ${grouped(moves)} 步。`,
  offer: '看最短走法',
  otherKeys: '这个格子之前到过，但当时持有的钥匙不同，所以这是新状态。',
  otherBeast: '这个格子之前到过，但当时牛头怪在别处，所以这是新状态。',
  states: '已到达的状态',
  entries: (count) => `${grouped(count)} 个状态`,
  ofSearches: '在谜题规则下，这里统计的是状态而不是格子：同一个格子上的每个状态都可能被访问一次。',
  shortestOn: (moves) => `从那里算起，最短的走法还需要 ${grouped(moves)} 步。`,
};
