import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const answerScripts: Words['answerScripts'] = {
  yourWalk: {
    title: '你的程序',
    lines: {
      start: { code: '从第一格出发', says: (cell) => `你的程序从${cell}出发。` },
      loop: { code: '对输出中其余的每一格：' },
      backtrack: { code: '  必要时先回溯', says: (cell) => `你的程序从${cell}退回。` },
      advance: { code: '  走到该格', says: (cell) => `你的程序走到${cell}。` },
    },
  },
  yourSpread: {
    title: '你的程序',
    legend: { Thread: '路径' },
    lines: {
      loop: { code: '对输出中的每一格：' },
      visit: { code: '  连到最早访问的邻格', says: (cell) => `你的程序访问${cell}。` },
      lay: { code: '沿连线走到终点', says: (cell) => `它找到的路径经过${cell}。` },
    },
  },
};

export const answering: Words['answering'] = {
  title: '检查我的答案',
  give: '把这个迷宫交给你的程序：',
  copy: '复制迷宫',
  download: '下载',
  copied: '迷宫已复制。',
  notCopied: '浏览器不允许复制，请改为下载。',
  costs: (ofTiles) =>
    `方块之间用逗号分隔。数字是走进该${ofTiles ? '方块的代价，其余方块的代价为 1' : '格子的代价，其余格子的代价为 1，格子之间的方块不计代价。+ 也是墙'}。`,
  noText: (reason) => `这个迷宫无法交给你的程序：${reason}。请换一个迷宫。`,
  tiles: '# 是墙，S 是起点，E 是终点。',
  printed: '粘贴程序的输出：',
  kinds:
    '一条路径：画在迷宫里，写成 1,1 1,2 … 或 →→↓↓。也可以是访问过的所有格子，或你自己生成的迷宫。',
  choose: '选择文件',
  clear: '清空',
  large: (name, kilobytes) => `${name}，${kilobytes} 千字节`,
  waiting: '粘贴或拖入程序的输出，结果就会显示在这里。',
  pasted: '粘贴的文本',
  verdict: '检查结果',
  countsAsHelp: '回放它算作在这个迷宫上获得帮助。',
  valid: '正确',
  invalid: '不正确',
  visits: '搜索访问过的格子',
  searched: (visited, moves) =>
    `它访问了 ${grouped(visited)} 格，${
      moves === null ? '没有到达终点' : `找到一条 ${grouped(moves)} 步的路径（按格子计）`
    }。`,
  unread: '无法读取',
  perfect: '是完美迷宫',
  imperfect: '不是完美迷宫',
  another: '另一个迷宫',
  differs: '这不是屏幕上的迷宫。',
  open: '打开并检查它',
  compare: '与 Clew 的算法对比',
  badStep: '第一个错误的步骤',
  cutOff: '不连通',
  loop: '在环路上',
};
