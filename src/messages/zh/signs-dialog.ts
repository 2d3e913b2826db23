import type * as english from '../en/signs-dialog.ts';
import { grouped } from '../numbers.ts';

export const signsDialog: typeof english.signsDialog = {
  title: '这些符号是什么意思？',
  asked: 'Clew 不能确定这些符号的含义，下面是它的推测。',
  change: '更改符号的含义',
  roles: { wall: '墙', floor: '通道', start: '起点', goal: '终点' },
  space: '空格',
  empty: '空白',
  count: (count) => `×${grouped(count)}`,
  preview: '按这些含义得到的迷宫',
  moves: (count) => `从起点到终点 ${grouped(count)} 步`,
  noPath: '从起点走不到终点',
  open: '打开',
};
