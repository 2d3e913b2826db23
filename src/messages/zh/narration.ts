import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const place: Words['place'] = {
  cell: (row, column) => `第 ${row} 行第 ${column} 列`,
  ring: (ring, cell, count) => `第 ${ring} 环第 ${cell} 格（共 ${count} 格）`,
  centre: '中心',
};

export const directions: Words['directions'] = {
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  'up-right': '右上',
  'down-right': '右下',
  'down-left': '左下',
  'up-left': '左上',
};

export const narration: Words['narration'] = {
  keys: (presses) => presses.join('再'),
  won: (place, moves) => `你走了 ${grouped(moves)} 步，到达了位于${place}的终点。`,
  at: (place) => `位于${place}。`,
  atAgain: (place) => `位于${place}，来过这里。`,
  wayBack: (keys) => `${keys}（来路）`,
  visited: (keys) => `${keys}（走过）`,
  exits: (exits) => (exits.length === 0 ? '没有出口。' : `出口：${exits.join('、')}。`),
  deadEnd: (exit) => `死胡同。出口：${exit}。`,
  goal: (cells, direction) => `终点在${direction}方，相距 ${grouped(cells)} 格。`,
  nearestGoal: (cells, direction) => `最近的终点在${direction}方，相距 ${grouped(cells)} 格。`,
  wall: '有墙。',
  twoWays: (direction) => `向${direction}有两条路：请再按一个方向键。`,
  hint: (keys) => `提示：向${keys}走。`,
  go: (direction) => `向${direction}走`,
  position: '位置',
};

export const cursor: Words['cursor'] = {
  open: '已擦除墙。',
  close: '已画墙。',
  include: '已加入格子。',
  exclude: '已移除格子。',
  startMoved: '已移动起点。',
  goalMoved: '已移动终点。',
  goalAdded: '已添加终点。',
  goalRemoved: '已移除终点。',
  pieceAdded: '已放置。',
  pieceMoved: '已移动。',
  pieceRemoved: '已移除。',
  holds: (piece) => `这里有${piece}。`,
  picked: (key) => `新添加的门将由${key}打开。`,
  unchanged: '没有改动。',
  useShift: '按 Shift 加方向键可以画墙或擦墙。',
  border: '到外墙了。',
  onWall: (place) => `位于${place}，是墙。`,
  leftOut: (place) => `位于${place}，已被移除。`,
  onStart: (place) => `位于${place}，是起点。`,
  onGoal: (place) => `位于${place}，是终点。`,
  sides: (open) => (open.length > 0 ? `畅通：${open.join('、')}。` : '四面都是墙。'),
  undone: '已撤销。',
  redone: '已重做。',
};
