import type { Words } from '../words.ts';

export const signFlags: Words['signFlags'] = {
  wall: '表示墙的符号，例如 "#X"',
  floor: '表示通道的符号',
  start: '表示起点的符号',
  goal: '表示终点的符号',
  ask: (cause, guesses, flags) =>
    `${cause}；请用 --wall、--floor、--start 和 --goal 指明符号的含义。符号有 ${guesses.join('、')}，Clew 的推测是：${flags}`,
  counted: (sign, count) => `${sign} ×${count}`,
};
