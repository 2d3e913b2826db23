import type { Words } from '../words.ts';

export const realCode: Words['realCode'] = {
  language: '代码语言',
  runs: (path) => `这就是实际运行的文件：${path}`,
  copy: '复制',
  copied: '已复制。',
  notCopied: '这里无法复制，请改用下载。',
  download: '下载',
  check: '用一组迷宫检验它：',
  run: '输出一个 12 列 8 行的迷宫：',
};
