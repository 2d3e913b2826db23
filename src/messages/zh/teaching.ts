import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const lessonBrushes: Words['lessonBrushes'] = {
  wall: '墙',
  erase: '擦除',
};

export const teaching: Words['teaching'] = {
  readyLessons: '现成的课例',
  answer: '答案',
  backToQuestion: '回到原题',
  draw: '绘制',
  brush: '在迷宫上绘制',
  dragEnds: '拖动起点或终点，搜索会随之更新。',
  paint: '在迷宫上涂画，搜索会随之更新。',
  heuristic: '启发函数',
  weight: '估价的权重',
  diagonal: '允许斜向移动',
  predict: '预测',
  estimate: '估价与走法',
  costs: (moves, cost) => `共 ${grouped(moves)} 步，代价为 ${grouped(cost)}。`,
};

export const predict: Words['predict'] = {
  begin: '点一下迷宫，或在格子上按回车键，进入下一题。',
  ask: '下一个是哪个格子？',
  right: '答对了。',
  alsoRight: (place) => `答对了：算法也可以选它。这一次选的是${place}。`,
  notWaiting: '不对：只能从边界上的格子中选取。',
  farther: (own, least) => `不对：它离起点 ${own} 步，而队列里还有 ${least} 步的格子。`,
  higher: '不对：边界上还有分值更低的。',
  goesOn: '不对：搜索会前往与当前格子相通的未访问格子。',
  goesBack: '不对：周围没有未访问的格子了，搜索会沿线回溯一格。',
  over: '没有需要预测的了。',
  score: (right, asked) => `得分：${right}/${asked}。`,
};
