import type { Words } from '../words.ts';

export const checkCommand: Words['checkCommand'] = {
  noFile: 'check 需要一个迷宫文件，或用 - 表示标准输入',
  oneInput: '迷宫和答案中只能有一个用 - 表示标准输入',
  swapped: (maze, answer) => `请先写迷宫，再写答案：clew check ${maze} ${answer}`,
  maybeProgram: (cause, line) => `${cause}；要运行程序，请写成：clew check -- ${line}`,
  drawnPath: '已忽略文件中画出的路径；可用 clew check 文件 来检查它。',
  faultKey: (sign) => `${sign} 标出了出错的地方。`,
  onLoops: (places) => `在环路上：${places}`,
  cutOff: (places) => `不连通：${places}`,
  places: (names, more) => `${names.join('、')}${more ? '……' : ''}`,
  part: (corner) => `这只是迷宫的一部分，从${corner}开始。`,
};
