import type { Words } from '../words.ts';

export const generators: Words['generators'] = {
  dfs: { title: '深度优先', summary: '一直向前，走不通再回头：走廊长而曲折，死胡同少。' },
  division: { title: '递归分割', summary: '用墙反复分割空地：墙又长又直，方框套着方框。' },
  prim: { title: '普里姆', summary: '从一格向外生长，边缘处处都可能长出：短死胡同很多。' },
  kruskal: { title: '克鲁斯卡尔', summary: '到处随机拆墙，把孤岛连成一片：纹理均匀而细碎。' },
  bfs: { title: '广度优先', summary: '从一格一圈圈向外扩展：每条路都是最短的，所以很简单。' },
  hybrid: { title: '混合', summary: '先把空地分成若干分区，再用另一种算法逐个打通。' },
  tiled: { title: '分块拼接', summary: '逐个打通大小相同的区块，再拼接起来：像小迷宫缝成的被面。' },
  wilson: { title: '威尔逊', summary: '不断加入擦除了环的随机游走：每种迷宫出现的概率相同。' },
  'aldous-broder': {
    title: '奥尔德斯-布罗德',
    summary: '一次随机游走打通它遇到的每一格：每种迷宫概率相同，但很慢。',
  },
  'hunt-and-kill': { title: '猎杀', summary: '走到无路可走，再扫描出新的起点：走廊长，死胡同少。' },
  'growing-tree': {
    title: '生长树',
    summary: '从最新的或随机的一格生长：介于深度优先和普里姆之间。',
  },
  eller: { title: '埃勒', summary: '一次完成一行，只需记住这一行哪些格子已经连通。' },
  sidewinder: {
    title: '响尾蛇',
    summary: '每行分段打通，每段有一个向上的出口：顶行畅通，向上没有死胡同。',
  },
  'binary-tree': {
    title: '二叉树',
    summary: '每格抛硬币决定向上还是向左打通：斜向纹理明显，两条边畅通。',
  },
};

export const solvers: Words['solvers'] = {
  dfs: { title: '深度优先', summary: '沿一条路走到底，再退回上一个岔路口。不考虑代价。' },
  bfs: { title: '广度优先', summary: '像水一样漫开，由近及远，找到的是最短路径。不考虑代价。' },
  dijkstra: {
    title: '迪杰斯特拉',
    summary: '总是先扩展代价最小的格子，找到的是代价最小的路径。考虑代价。',
  },
  astar: { title: 'A*', summary: '兼顾已付的代价和剩余的距离，找到的是代价最小的路径。考虑代价。' },
  greedy: {
    title: '贪心最佳优先',
    summary: '总是先试看起来离终点最近的格子，不管是怎么走到的。不考虑代价。',
  },
  bidirectional: {
    title: '双向搜索',
    summary: '从起点和终点轮流扩展，直到在最短路径上相遇。不考虑代价。',
  },
  iddfs: {
    title: '迭代加深',
    summary: '反复做深度优先搜索，每次加深一步：找到的是最短路径。不考虑代价。',
  },
  'wall-follower': {
    title: '沿墙走',
    summary: '左手始终扶着墙。不需要地图，但会错过孤岛上的终点。不考虑代价。',
  },
  tremaux: {
    title: '特雷莫',
    summary: '给走过的通道做标记，任何通道不走第三次。徒步就能用。不考虑代价。',
  },
  'dead-end-filling': {
    title: '死胡同填充',
    summary: '俯瞰全图，填掉所有死胡同，直到只剩下通路。不考虑代价。',
  },
};

export const options: Words['options'] = {
  format: { title: '样式', summary: '墙的画法。' },
  thickness: { title: '墙的粗细', summary: '墙的粗细，按格子的百分比计。' },
  paper: { title: '纸张', summary: '纸张的大小。' },
  perPage: { title: '每页迷宫数', summary: '一页放几个迷宫。' },
  solver: { title: '求解算法', summary: '寻找路径的方法。' },
  algo: { title: '算法', summary: '迷宫的生成方法。' },
  shape: { title: '形状', summary: '格子的形状。' },
  view: { title: '视角', summary: '游玩时观看迷宫的方式。' },
  loops: { title: '环路', summary: '被打通的死胡同所占的比例。' },
  openings: { title: '开口', summary: '被随机打通的内墙所占的比例。' },
  weave: { title: '立交', summary: '通道上下交叉的频率。' },
  ends: { title: '起点和终点', summary: '起点和终点放在哪里。' },
  inner: { title: '内部算法', summary: '用什么算法打通每一部分。' },
  chamber: { title: '分区大小', summary: '区域小到多大时停止分割、开始打通。' },
  mix: { title: '随机比例', summary: '从随机一格而不是最新一格生长的频率。' },
  straightness: { title: '直行倾向', summary: '能直行时，走廊保持方向的频率。' },
  shuffle: { title: '随机顺序', summary: '关闭后，总是按同一顺序尝试邻格。' },
  cut: { title: '分割方式', summary: '一道墙，或三条臂上有门的十字。' },
  stray: { title: '偏离程度', summary: '分割线可以偏离中央多远。' },
  edges: { title: '靠边倾向', summary: '分割线靠向边缘的程度，越强走廊越长。' },
  room: { title: '房间大小', summary: '区域小到多大时停止分割。' },
  block: { title: '区块大小', summary: '每个区块的边长大约多少格。' },
  level: { title: '难度', summary: '迷宫的难度。' },
  count: { title: '迷宫数量', summary: '打印多少个迷宫。' },
  cellPixels: { title: '每格像素', summary: 'PNG 或 SVG 的比例。不指定时按迷宫大小自动选择。' },
  terrain: { title: '地形', summary: '森林和沼泽所占的比例，走进这些格子的代价更高。' },
  rules: { title: '规则', summary: '把迷宫变成一道谜题。' },
  challenge: { title: '挑战度', summary: '谜题的难度：从一个点子到极限。' },
};

export const choices: Words['choices'] = {
  corners: '对角',
  farthest: '最远',
  random: '随机',
  on: '开',
  off: '关',
  line: '直线',
  cross: '十字',
};

export const papers: Words['papers'] = {
  a4: 'A4',
  letter: '美式信纸',
};
