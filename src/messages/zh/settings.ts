import type { Words } from '../words.ts';

export const keys: Words['keys'] = {
  moving: '移动',
  move: '移动；按住可连续走',
  byPlace: '同上，按键位',
  dash: '跑到下一个岔路口',
  diagonal: '斜向移动',
  playing: '游戏中',
  undo: '退回一步',
  hint: '提示',
  restart: '重来',
  watching: '观看算法时',
  toggle: '播放或暂停',
  back: '后退一步',
  forward: '前进一步',
  faster: '加快',
  slower: '减慢',
  backtrack: '下一次回溯',
  start: '回到开头',
  end: '跳到结尾',
  anywhere: '任何时候',
  solve: '求解',
  newMaze: '新迷宫',
  zoomIn: '放大',
  zoomOut: '缩小',
  whole: '全图或近景',
  cancel: '取消，或退出求解',
  list: '本列表',
  title: '按键',
  space: '空格',
  others:
    '能打出表中字母的键，无论在什么位置，都执行该字母的功能。用鼠标或手指：滑动可以奔跑，拖动圆点沿通道前进，点按走过的格子可以走回去。用手柄：方向键或摇杆移动，A 加方向奔跑，B 撤销，X 提示，Y 求解。',
  wait: '等待一回合',
};

export const themes: Words['themes'] = {
  system: '跟随系统',
  light: '浅色',
  dark: '深色',
  contrast: '高对比度',
  terminal: '终端',
};

export const settings: Words['settings'] = {
  manual: '手册',
  licences: '开源许可',
  language: '语言',
  title: '设置',
  theme: '主题',
  sounds: '音效',
  records: '记录',
  exportHelp: '导出的文件包含你的记录、进度、设置和自制迷宫。',
  export: '导出记录',
  import: '导入记录',
  solved: '已走通的迷宫',
  streak: '每日迷宫连续天数',
};
