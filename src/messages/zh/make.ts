import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const sections: Words['sections'] = {
  edit: '编辑',
  open: '打开',
  export: '导出',
  worksheet: '练习纸',
};

export const editor: Words['editor'] = {
  task: '任务',
  desk: '练习纸',
  resizing: '正在调整大小',
  noRoom: '这个大小放不下起点和终点',
  pickedUp: '已拿起。选一格把它放下。',
  showPathAsHelp: '显示路径（算作帮助）',
  showPath: '显示路径',
  shortest: '最短路径',
  unreachable: '从起点到不了',
  saving: '正在保存…查看你的迷宫',
  kept: '已保存。查看你的迷宫',
  fingers: '用两根手指移动和缩放迷宫。',
  keys: '按键',
  mouse: '滚轮缩放，右键拖动平移。',
  verdict: '检查结果',
  checking: '正在检查…',
  title: '编辑器',
  undo: '撤销',
  redo: '重做',
  tool: '工具',
  toolInUse: (tool) => `当前工具：${tool}。用方向键移动光标。`,
  noPath: '无解。',
  reaches: (part, cells) => `共 ${grouped(cells)} 格，从起点能到达 ${grouped(part)} 格。`,
  solvable: (moves) => `${grouped(moves)} 步可以走通。`,
  cutOff: (cells) => `有 ${grouped(cells)} 格到不了。`,
  noSolution: '在当前规则下无解。',
  undecided: '无法判定。',
  tooManyStates: '状态太多，搜索不完。',
  obvious: '太简单了：径直走向终点就能获胜。',
  traps: (places) => `玩家可能被困在 ${grouped(places)} 个位置。`,
  rules: '规则',
  needsSquares: '冰面和牛头怪需要没有立交的方格。',
  tooLarge: (rules, most) => `${rules}：最多支持 ${most} 格。`,
};

export const opening: Words['opening'] = {
  opened: (name) => `已打开${name}。`,
  title: '已打开',
  choose: '选择文件',
  photo: '拍照',
  drop: '也可以在任何页面直接拖入或粘贴。',
  kinds:
    '迷宫的照片或截图、Clew 文件、文本画的迷宫、0 和 1 的表格，或电脑鼠、吃豆人、Moving AI 地图。',
  type: '输入或粘贴文本',
  text: '文本形式的迷宫',
  openText: '打开这段文本',
};

export const pictureFormats: Words['pictureFormats'] = {
  svg: 'SVG',
  png: 'PNG',
  pdf: 'PDF',
};

export const textFormats: Words['textFormats'] = {
  ascii: 'ASCII',
  tiles: '方块',
  block: '实心块',
  box: '单线',
  double: '双线',
};

export const dataFormats: Words['dataFormats'] = {
  json: 'Clew 文件',
  graph: '图数据',
};

export const colours: Words['colours'] = {
  wall: '墙',
  paper: '纸',
  thread: '线',
};

export const exporting: Words['exporting'] = {
  exact: 'Clew 文件原样保存迷宫，不包含答案。',
  noSolution: '这个迷宫无解，没有答案可以显示。',
  picture: '图片',
  text: '文本',
  data: '数据',
  solution: '包含答案',
  colours: '颜色',
  sheet: '纸张',
  preview: '图片预览',
  download: (format) => `下载 ${format}`,
  notForThis: (reason) => `不适用于这个迷宫：${reason}。`,
  noPreview: (reason) => `无法预览：${reason}。`,
};
