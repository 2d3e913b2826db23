import type { Words } from '../words.ts';

export const busy: Words['busy'] = {
  generating: '正在生成迷宫',
  opening: '正在打开迷宫',
  reading: '正在读取迷宫',
  hinting: '正在找路',
  solving: '正在求解',
  recording: '正在记录步骤',
  measuring: '正在测量距离',
  reviewing: '正在复盘',
  clearing: '正在清空',
  connecting: '正在连通',
  exporting: '正在导出',
  importing: '正在导入',
  printing: '正在制作练习纸',
};

export const failures: Words['failures'] = {
  setAside: '有些已保存的数据无法读取，已另行存放',
  migration: '无法打开你以前的记录',
  missingCode: 'Clew 的一部分未能加载。请检查网络，然后刷新页面。',
  partOfLink: '这个链接里只有迷宫可用',
  link: '这个链接无效',
  lesson: '无法显示这节课',
  unknownPart: (name, typed) => `无法识别 ${name}=${typed}`,
  noLesson: (name) => `没有名为${name}的课程。请在“现成的课例”中选一节。`,
  run: '无法保存进度',
  ghost: '迷宫已打开，但影子无法读取',
  review: '无法复盘',
  export: '未能导出',
  import: '无法导入该文件',
  importNotStored: '该文件未能全部导入：浏览器的存储空间已满或被禁用。请保留这个文件。',
  mazeNotStored: '浏览器未能保存这个迷宫：存储空间已满或被禁用。请导出为文件来保留它。',
  notStored: '未能保存：浏览器的存储空间已满或被禁用。',
  file: (name) => `无法打开${name}`,
  unexpected: (detail) => `出了点问题（${detail}）。请再试一次`,
  workerStopped: '后台任务意外中止。请再试一次',
};

export const notices: Words['notices'] = {
  pictureGone: '这个浏览器没有保留那张图片。要继续，请重新打开它。',
  noPath: '从这里没有通往终点的路。',
  notShared: '没有分享：请先改正输入的内容，或关闭错误提示。',
  runGoesOn: '你在这个迷宫的进度还在。点“重来”可以从头和影子比赛。',
  imported: '已导入你的迷宫、记录和设置。',
  zoomToEdit: '请先放大再编辑。',
  tilesHaveNoMask: '这个迷宫的墙是整个方块：请用“画墙”和“擦除”来涂改。',
  circleHasNoMask: '圆形迷宫不能剪掉格子：每一环都必须完整。',
  link: { shared: '已分享链接。', copied: '已复制链接。' },
  result: { shared: '已分享成绩。', copied: '已复制成绩。' },
};

export const mazes: Words['mazes'] = {
  earlier: '以前的迷宫',
  fromLink: '来自链接的迷宫',
  pasted: '粘贴的迷宫',
  pastedText: '粘贴的文本',
  drawing: '手绘迷宫',
  own: '自制迷宫',
  any: '迷宫',
  lesson: '课程',
  edited: (name) => `${name}（已编辑）`,
  copy: (name) => `${name} 的副本`,
  daily: (date) => `每日迷宫 ${date}`,
  puzzle: (date) => `每日谜题 ${date}`,
};

export const tabs: Words['tabs'] = {
  play: '玩',
  learn: '学习',
  make: '制作',
};

export const page: Words['page'] = {
  title: 'Clew：可玩、可学、可打印的迷宫',
  description: '跟着这根线走。玩迷宫，看算法求解，再自己做一个打印出来。',
  refused: (title, reason) => `${title}（${reason}）`,
  notPrinted: (reason) => `未能打印：${reason}。更大的迷宫可以在“制作”中导出为 SVG 或 PNG。`,
  loading: '正在加载…',
  mode: '模式',
  choose: '选择迷宫',
  chooseHelp: '选择迷宫：难度、尺寸、形状，或你自己的迷宫',
  daily: '每日迷宫',
  dailyHelp: '今天的迷宫',
  settings: '设置',
  keys: '按键',
  newMaze: '新迷宫',
  share: '分享',
  solve: '求解',
  solveHelp: '观看求解过程。这算作帮助。',
  dismiss: '关闭提示',
  cancel: '取消',
  close: '关闭',
  legend: '图例',
  playableMaze: '迷宫。用方向键移动。',
  maze: '迷宫',
  zoomIn: '放大',
  zoomOut: '缩小',
  whole: '整个迷宫',
  locale: 'zh',
  watch: '观看',
  watchHelp: '从头播放这一课',
  playIt: '试玩',
};

export const playback: Words['playback'] = {
  perSecond: (steps) => `${new Intl.NumberFormat('zh', { notation: 'compact' }).format(steps)}/秒`,
  title: '回放',
  back: '后退一步',
  forward: '前进一步',
  pause: '暂停',
  replay: '重播',
  play: '继续',
  more: '更多控制',
  end: '跳到结尾',
  step: '步骤',
  backtrack: '下一次回溯',
  speed: '速度（每秒步数）',
  leave: '回到我的进度',
};

export const sharing: Words['sharing'] = {
  copy: '复制以下内容来分享',
  link: '链接',
  tooLarge: '太大了，链接放不下',
  sendFile: '请把这个迷宫作为文件发送。收到的人可以在“制作”中打开它。',
  download: '下载迷宫文件',
};
