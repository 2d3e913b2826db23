import type { Words } from '../words.ts';

export const brushes: Words['brushes'] = {
  draw: { title: '画墙', help: '画一条线，墙就跟着出现。点一下只画一段。' },
  erase: { title: '擦除', help: '沿着墙拖动把它擦掉，或穿过墙拖出一条通道。' },
  mask: { title: '剪掉', help: '拖过格子把它们移除；从空缺处开始拖则是补回。' },
  goals: {
    title: '加终点',
    help: '选一格添加终点，或选一个终点移除它。没有钥匙可收集时，至少保留一个。',
  },
  terrain: {
    title: '地面',
    help: '在格子上拖动，铺上森林、沼泽或平地。每走一步，付出所进入格子的代价。',
  },
  key: { title: '钥匙', help: '选一格添加钥匙，或选一把钥匙移除它。拖动钥匙或门可以移动位置。' },
  door: {
    title: '门',
    help: '选一格添加门，或选一扇门移除它。要给一把钥匙配多扇门，先选中那把钥匙。',
  },
  minotaur: { title: '牛头怪', help: '选一格作为牛头怪的位置，或把他拖过去。' },
};

export const editorKeys: Words['editorKeys'] = {
  cursor: { does: '移动光标', keys: '方向键' },
  wall: { does: '画墙或擦墙', keys: 'Shift + 方向键' },
  tool: { does: '选择工具', keys: '1、2、3……' },
  use: { does: '使用、拿起或放下', keys: '空格' },
  undo: { does: '撤销、重做', keys: 'Ctrl + Z、Ctrl + Y' },
};

export const sketchpad: Words['sketchpad'] = {
  columns: '列数',
  rows: '行数',
  rings: '圈数',
  resize: '调整大小',
  dragEnds: '起点和终点可以直接拖动。',
  blank: '从空白开始',
  connect: '连通',
  connectHelp: '用最少的开口把每一格都连到起点',
};
