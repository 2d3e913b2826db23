import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const chooserTabs: Words['chooserTabs'] = {
  journey: '闯关',
  daily: '每日',
  free: '自由玩',
  mine: '我的',
};

export const chooser: Words['chooser'] = {
  notHere: (reason) => `此处不可用：${reason}。`,
  title: '迷宫选项',
  kind: '迷宫种类',
  done: '完成',
  seed: '种子',
  size: '尺寸',
  outline: '轮廓',
  twists: '环路、立交与起终点',
  noOutline: '无',
  drawingKept: '你画的迷宫已保存。点顶部的迷宫名称，再点“我的”就能找到。',
  outlineDropped: '这个迷宫没有轮廓。后退即可回到带轮廓的迷宫。',
  ownOutline: '自定义',
  builtIn: '内置',
  word: '文字或名字',
  picture: '从图片生成…',
};

export const mine: Words['mine'] = {
  own: '你的迷宫',
  empty: '你画的、编辑过的和打开过的迷宫都会保存在这里。',
  runs: '没走完的迷宫',
  more: '显示更多',
  undo: '撤销',
  actions: '重命名、复制、导出或删除',
  giveUp: '放弃这个进度',
  name: '名称',
  duplicate: '复制',
  export: '导出',
  delete: '删除',
  picture: '图片',
  helped: '已借助帮助走通',
  open: '打开',
  deleted: (name) => `已删除“${name}”。`,
  gaveUp: (name) => `已放弃“${name}”。`,
  soFar: (time, moves) => `${time} · 已走 ${grouped(moves)} 步`,
};
