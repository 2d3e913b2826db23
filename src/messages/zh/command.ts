import { grouped } from '../numbers.ts';
import type { CommandWords } from '../words.ts';

export * from './book.ts';
export * from './check-command.ts';
export * from './checking.ts';
export * from './files.ts';
export * from './picture-command.ts';
export * from './picture-files.ts';
export * from './print-command.ts';
export * from './seeing.ts';
export * from './signs-command.ts';
export * from './trials.ts';

export const usage: CommandWords['usage'] = {
  about: 'Clew 可以生成、求解、游玩和打印迷宫。',
  general: '用法：clew 命令 [选项]\n      clew 命令 --help\n      clew --version',
  command: (words) => `用法：clew ${words} [选项]`,
  heading: (title) => `${title}：`,
  examples: '示例',
  status: '退出状态：0 完成，1 无解或未通过检查，2 输入有误。',
  format: (title, extension) => `${title}（.${extension}）`,
  commands: '命令',
  flags: '选项',
  formats: '格式（--format）',
  pictureFlags: '图片选项',
  recipeFlags: '配方选项',
  generators: '生成算法（--algo）及各自的选项',
  rules: '规则（--rules）',
  solvers: '求解算法（--solver）',
  generate: '生成迷宫，输出为文本、数据或图片。',
  solve: '求解一个迷宫文件。',
  check: '检查迷宫的答案，或检查迷宫是否完美。',
  play: '在终端里玩迷宫。',
  print: '生成带答案的练习纸 PDF。',
};

export const formats: CommandWords['formats'] = {
  ascii: 'ASCII 文本',
  tiles: '文本，一个字符一个方块',
  block: '实心块文本',
  box: '单线文本',
  double: '双线文本',
  json: 'Clew 迷宫文件',
  graph: '由格子和通道组成的图',
  svg: 'SVG 图片',
  png: 'PNG 图片',
  pdf: 'PDF 页面',
};

export const flags: CommandWords['flags'] = {
  lang: '消息和练习纸使用的语言。默认：en。',
  withDefault: (meaning, initial) => `${meaning}默认：${initial}。`,
  oneOf: (meaning, choices) => `${meaning}可选：${choices.join(', ')}。`,
  help: '显示本帮助。',
  wallColour: 'CSS 颜色名（如 navy）或 "#rrggbb"。',
  paperColour: '背景色。默认：白色。',
  threadColour: '答案的颜色。默认：红色。',
  format: (choices) => `默认按 --out 的扩展名，否则为 ascii。可选：${choices}。`,
  solution: '显示一条最短路径。',
  out: '写入文件，而不是标准输出。',
  force: '文件已存在时覆盖它。',
  title: '每一页的标题。',
  site: '游戏的网址，每个迷宫旁的二维码会打开它。',
  noAnswers: '不附答案。',
  seed: '相同的种子生成相同的迷宫。默认：随机选一个。',
  size: (most) => `格数，写成 30x20 或 30，每边最多 ${most}；圆形迷宫为环数。默认：10x10。`,
  mask: (choices) => `要填充的轮廓。可选：${choices}。`,
  solver:
    '寻找路径的方法。默认：bfs；有地形或斜向移动时为 dijkstra；给出 --heuristic 或 --weight 时为 astar。',
  heuristic: 'astar 和 greedy 的启发函数。默认：manhattan；加 --diagonal 时为 octile。',
  weight: 'astar 的估计值所乘的权重，如 1.5。默认：1。',
  diagonal: '允许在方格上斜向移动，代价为 √2 倍，但不能擦过墙角。',
  costs: '把数字表格读作每个图块的代价，0 表示墙。',
  from: '从这一列、这一行出发，从 0 数起。',
  rules:
    '把文件当作谜题读取。在 keys 下，@ 是起点，小写字母是钥匙，对应的大写字母是门；在 minotaur 下，M 是牛头怪。可选：none、keys、ice、minotaur。',
  to: '以这一列、这一行为终点。',
  json: '输出 JSON 格式的结果，而不是迷宫。',
};

export const shell: CommandWords['shell'] = {
  system: (code, reason) =>
    ({
      ENOENT: '文件或目录不存在',
      EACCES: '没有权限',
      EISDIR: '这是一个目录',
      ENOSPC: '磁盘已满',
    })[code] ?? reason,
  cannotRead: (file) => `无法读取 "${file}"`,
  cannotWrite: (file) => `无法写入 "${file}"`,
  cannotOutput: '无法写出结果',
  note: (note) => `注意：${note}。`,
  solved: (moves, solver, cells) =>
    `${grouped(moves)} 步走通；${solver} 访问了 ${grouped(cells)} 格。`,
  solvedAt: (moves, cost, solver, cells) =>
    `${grouped(moves)} 步到达，代价 ${grouped(cost)}；${solver} 访问了 ${grouped(cells)} 格。`,
  ignoresCosts: (solver) => `${solver} 不考虑代价，也许还有代价更小的路径。`,
  maybeCosts: (cause) => `${cause}；如果这些数字是代价，请加上 --costs`,
  textHasNoTerrain: '文本不显示地形；json、graph 和图片可以。',
  unseenTerrain: '终端无法显示地形，请在网页中玩这个迷宫',
  noPath: (solver, cells) => `无解；${solver} 访问了 ${grouped(cells)} 格。`,
  gaveUp: (solver, cells, reason) => `${solver} 访问了 ${grouped(cells)} 格后放弃：${reason}`,
  step: (solver, step, steps) => `${solver}：第 ${grouped(step)} 步，共 ${grouped(steps)} 步`,
  victory: (moves, seconds, fewest) =>
    `你赢了！走了 ${grouped(moves)} 步，用时 ${seconds} 秒。最短路径是 ${grouped(fewest)} 步。`,
  keys: '方向键/WASD 移动 · R 求解 · Q 退出 · U 撤销 · N 新迷宫 · Shift+方向键 奔跑',
  solvedStates: (moves, solver, states) =>
    `${grouped(moves)} 步走通；${solver} 访问了 ${grouped(states)} 个状态。`,
  noWin: (solver, states) => `在此规则下无解；${solver} 访问了 ${grouped(states)} 个状态。`,
  moves: (signs) => `走法：${signs}`,
  maybePuzzle: (cause, rules) => `${cause}；如果这是一道谜题，请加上 --rules ${rules}`,
  textHasNoRules: (rules) => `文本不包含规则：求解时请加上 --rules ${rules}。`,
  idleChallenge: '没有 --rules 或使用 --level 时，--challenge 不起作用。',
  caught: '被抓住了！按 U 撤销这一步，不计步数。',
  playRules: {
    keys: '小写字母是钥匙，能打开对应大写字母的门。走到 $ 即获胜。',
    ice: '你会一直滑行，直到撞墙或到达终点。',
    minotaur: '你走一步，M 走两步，而且先横着走。按空格键等待。',
  },
  seed: (seed) => `种子：${seed}`,
  unknownCommand: (known, typed) => `命令应是 ${known} 之一，而不是 ${typed}`,
  stray: (typed) => `${typed} 不属于任何选项；取值请写成 --size 30x20 的形式，含空格时加引号`,
  unknownFlag: (typed, known) => `未知的选项 ${typed}；可用的选项有 ${known}`,
  noValue: (flag) => `--${flag} 不接受取值`,
  needsValue: (flag, value, meaning) => `--${flag} 需要一个值（${value}）：${meaning}`,
  idleFlag: (flag, on) => `--${flag} 对 ${on} 不起作用。`,
  idleSize: '使用 --level 时 --size 不起作用。',
  otherFormat: (reason, formats) => `${reason}；请把 --format 设为 ${formats} 之一`,
  noPathInFile: '迷宫文件不包含路径；graph 格式可以包含。',
  foreignFile: (extension, formats) => `无法写出 ${extension} 文件；--format 应是 ${formats} 之一`,
  noCanvas: (text) =>
    `缺少可选的软件包，无法打印 ${text}：请运行 npm install @napi-rs/canvas；若 Clew 是全局安装的，请加上 --global`,
  binaryOnTerminal: '终端无法显示这种格式；请加上 --out 文件名，或使用管道',
  emptyOut: '--out 需要一个文件名',
  folder: (file) => `"${file}" 是目录；--out 需要一个文件`,
  exists: (file) => `"${file}" 已存在；加上 --force 可以覆盖它`,
  notPdf: 'print 生成的是 PDF，--out 应以 .pdf 结尾',
  noFile: 'solve 需要一个文件，或用 - 表示标准输入',
  jsonAndMaze: '--json 占用了标准输出；要输出迷宫请加上 --out 文件名',
  givenEnds: '改用 --from 或 --to 给出的位置。',
  badPlace: (flag, typed) => `${flag} 应是列号和行号，例如 3,0，而不是 ${typed}`,
  noTerminal: 'play 需要终端；要输出到管道或文件，请用 clew generate',
};
