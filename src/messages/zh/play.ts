import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const results: Words['results'] = {
  tie: '你和影子打成平手。',
  helped: '你在这个迷宫用过帮助，所以这次不计入纪录。',
  matched: '你追平了自己的最好成绩。',
  best: (time) => `你的最好成绩是 ${time}。`,
  beatGhost: (seconds) => `你比影子快了 ${seconds} 秒。`,
  lostToGhost: (seconds) => `影子比你快了 ${seconds} 秒。`,
  newBest: (seconds) => `新纪录，快了 ${seconds} 秒。`,
  challenge: (time) => `我用了 ${time}，你能更快吗？`,
  dailyTitle: (date) => `Clew 每日迷宫 ${date}`,
  withHelp: (time) => `${time}（用过帮助）`,
  withStreak: (time, days) => `${time} · 连续 ${days} 天`,
  late: (time) => `${time} · 非当天完成`,
  direct: (percent) => `路线效率 ${percent}%`,
  puzzleTitle: (date) => `Clew 每日谜题 ${date}`,
};

export const win: Words['win'] = {
  title: (time) => `用时 ${time} 走通`,
  share: '分享',
  ghostBack: '回敬你的影子',
  ghost: '发送你的影子',
  edit: '继续编辑',
  next: '下一个迷宫',
  moves: (moves, fewest) => {
    const made = `走了 ${grouped(moves)} 步`;
    if (fewest === undefined) return `${made}。`;
    return fewest === moves
      ? `${made}，正是最少步数。`
      : `${made}，最少只需 ${grouped(fewest)} 步。`;
  },
  streak: (days) => `已连续 ${grouped(days)} 天。`,
  firstCounts: (time) => `分享的是你第一次的成绩 ${time}。`,
  noStreak: '这次不计入连续天数。',
  late: '每日迷宫只有当天完成才计入连续天数。',
  compare: '和算法比一比',
};

export const play: Words['play'] = {
  ghost: (time) => `影子 ${time}`,
  best: (time) => `最好 ${time}`,
  helped: '用过帮助',
  cannotSave: 'Clew 无法保存：存储空间已满或被禁用。',
  result: '成绩',
  raceBest: '挑战最好成绩',
  undo: '撤销',
  hint: '提示',
  hintHelp: '提示：用过帮助的迷宫不计入纪录',
  restart: '重来',
  solved: '已走通。点“重来”再玩一次。',
  restarted: '已重来。点“撤销”可以找回刚才的进度。',
  ghostWaits: '你一迈步，影子就出发。',
  byKeys: '用方向键把线牵到圆环处。',
  byTouch: '滑动屏幕或拖动圆点，走到圆环处。',
  bridges: '一条通道可以从另一条下面穿过。无论在上在下，都只能直行。',
  time: '用时',
  wait: '等待',
  waitHelp: '原地等一回合（空格键）',
};
