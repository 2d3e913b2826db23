const NAMES: Readonly<Record<string, string>> = {
  algo: '算法',
  shape: '形状',
  loops: '环路',
  openings: '开口',
  weave: '立交',
  ends: '起点和终点',
  level: '难度',
  solver: '求解算法',
  compare: '要对比的算法',
  watch: '课程',
  tab: '页面',
  step: '步骤',
  from: '起点',
  to: '终点',
  count: '数量',
  paper: '纸张',
  thickness: '墙的粗细',
  format: '格式',
  style: '样式',
  room: '房间大小',
  chamber: '分区大小',
  block: '区块大小',
  mask: '轮廓',
  crossings: '立交',
  passages: '通道',
  square: '正方形',
  hex: '六边形',
  triangle: '三角形',
  circle: '圆形',
  width: '宽度',
  height: '高度',
};

/** What a name from a link, a flag or a file is called in a sentence. */
export function named(name: string | number): string {
  return Object.hasOwn(NAMES, name) ? NAMES[name] : String(name);
}

export function sentence(text: string): string {
  return /[。！？]$/.test(text) ? text : `${text}。`;
}
