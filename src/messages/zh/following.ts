import type { Words } from '../words.ts';

export const following: Words['following'] = {
  inHand: '当前区域',
  waiting: '待处理（按深度）',
  wall: '当前的墙',
  noBacktrack: '后面没有回溯了。',
};
