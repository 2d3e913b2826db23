import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const trials: Words['trials'] = {
  mazes: {
    tiny: '极小',
    small: '小型',
    walledIn: '无路可走',
    backwards: '终点在起点上方',
    row: '只有一行',
    column: '只有一列',
    loops: '有环路',
    walledInLoops: '有环路且无路可走',
    anywhere: '任意起终点',
    open: '空旷场地',
    large: '大型',
    deep: '极深',
  },
  title: '程序',
  protocol:
    '用一组迷宫测试求解程序。每个迷宫以 tiles 文本从标准输入给出（# 是墙，S 是起点，E 是终点），程序应输出一条路径或 "no path"。未通过的迷宫中最小的一个会保存下来。',
  seconds: (initial) => `程序求解每个迷宫的时限（秒），默认 ${initial}`,
  secondsAlone: '--seconds 需要一个程序：clew check -- PROGRAM',
  noProgram: '请在 -- 之后写出程序，例如：clew check -- python3 solver.py',
  ownMaze:
    '程序只在固定的一组迷宫上运行；要用自己的迷宫，请运行：PROGRAM < MAZE | clew check MAZE -',
  cannotRun: (program) => `无法运行 ${program}`,
  needsPath: (program) => `${program} 在当前文件夹中，请写成 ./${program}`,
  noShell: '命令不经过 shell，请分别写出程序和各个参数，不要把它们整个放在引号里',
  passed: '通过',
  failed: '失败',
  row: (result, name, size, finding) => `${result}  ${name}（${size}）：${finding}`,
  moves: (moves) => `${grouped(moves)} 步`,
  longer: (moves, fewest) => `${grouped(moves)} 步；路径有效，但最少只需 ${grouped(fewest)} 步`,
  noPath: '正确，确实无路可走',
  tooSlow: (seconds) => `${seconds} 秒后仍未结束`,
  tooMuch: (megabytes) => `输出超过 ${megabytes} MB`,
  crashed: (signal) => `因 ${signal} 崩溃`,
  ended: (status) => `以状态 ${status} 退出`,
  silent: '没有任何输出',
  deepHint:
    '极深的迷宫有 1001 行、1001 列，路径长达五十万步。递归要改用自己的栈，定长数组也要够大。',
  allPassed: (count, longer) =>
    `${count} 个迷宫全部通过${longer > 0 ? `，但其中 ${longer} 个的路径不是最短的` : ''}。`,
  someFailed: (failures, count, file) =>
    `${count} 个迷宫中有 ${failures} 个未通过。最小的一个已保存为 ${file}。`,
};
