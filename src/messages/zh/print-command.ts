import type { Words } from '../words.ts';

export const printCommand: Words['printCommand'] = {
  book: '做成一本书：有扉页、留装订边的对页和书末答案，只用黑墨。',
  count: (most, usual) => `书最多 ${most} 个，默认 ${usual} 个。`,
  paper: '名称（a4、a5、letter）或尺寸（6x9、8.5x11、148x210mm）。默认 a4，书默认 6x9。',
  level: '未给出 --size 时，书由易到难。',
  thickness: '墙的厚度，按格子的百分比计。不给出时随格子大小而定。',
  subtitle: '书名下面的一行字。',
  author: '扉页上的作者名。',
  branding: '在书的每页页脚印上 Clew。',
  seeds: '在书中印出每个迷宫的种子和设置。',
  'no-branding': '练习纸上不印 Clew 的名字。',
  'no-seeds': '练习纸上不印种子和设置。',
  'no-codes': '即使给出 --site 也不印二维码。',
  mixing: '混排',
  lists: '都可以给出一个列表，如 square,hex,circle 或 none,heart，各个值轮流使用。',
  files: '你自己的迷宫，按原样打印。给出 --count 时，前面先排这么多个生成的迷宫。',
  reading: '读取文件',
  onlyForFiles: (flag) => `没有文件时，--${flag} 不起作用。`,
  onlyInBook: (flag) => `没有 --book 时，--${flag} 不起作用。`,
  onlyGenerated: (flag) => `--${flag} 对文件不起作用；用 --count 可加入生成的迷宫。`,
  progress: (done, total) => `第 ${done} 页，共 ${total} 页`,
};
