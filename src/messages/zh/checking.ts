import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';
import { named } from './grammar.ts';

const step = (index: number, from: string, to: string): string =>
  `第 ${grouped(index)} 步从 ${from} 到 ${to}，`;

export const checking: Words['checking'] = {
  units: { cells: '格子', tiles: '方块' },
  tile: (row, column) => `第 ${row} 行第 ${column} 列的方块`,
  verdicts: {
    valid: (moves, unit) => `路径正确：按${unit}计，共 ${grouped(moves)} 步。`,
    shortest: '没有更短的路径。',
    longer: (fewest) => `最短的只要 ${grouped(fewest)} 步。`,
    cheapest: (cost) => `代价为 ${grouped(cost)}，没有代价更低的路径。`,
    dearer: (cost, least) => `代价为 ${grouped(cost)}，最低代价为 ${grouped(least)}。`,
    rightlyNone: '正确：这个迷宫无解。',
    wrong: (problem) => `不正确：${problem}。`,
    fewest: (fewest, unit) => `按${unit}计，最短路径为 ${grouped(fewest)} 步。`,
    noneExists: '这个迷宫没有通路，答案应为“无解”。',
  },
  problems: {
    wrongStart: (place) => `路径从 ${place} 开始，那里不是起点`,
    wall: (index, from, to) => `${step(index, from, to)}撞到了墙`,
    outside: (index, from, to) => `${step(index, from, to)}走出了迷宫`,
    jump: (index, from, to) => `${step(index, from, to)}两处并不相邻`,
    diagonal: (index, from, to) => `${step(index, from, to)}走了斜线`,
    againstRules: (index, from, to) => `${step(index, from, to)}不合规则`,
    caught: (index, place) => `第 ${grouped(index)} 步之后，你在 ${place} 被牛头怪抓住了`,
    stopsShort: (place) => `路径停在 ${place}，没有到达终点`,
    pastGoal: (index, place) => `到达终点 ${place} 后，第 ${grouped(index)} 步又走开了`,
    visits: (problem) => `这是搜索访问过的格子，不是一条路径：${problem}`,
    hasPath: '答案说无解，但其实有通路',
    spareMark: (place) => `标记没有连成一条路径：${place} 处的标记不在通往终点的路上`,
    otherWalls: (place) => `图中 ${place} 处的墙与迷宫不同`,
    otherMaze: (rows, wanted) =>
      rows === wanted
        ? '图中的墙与迷宫不同'
        : `图中的墙与迷宫不同：它有 ${grouped(rows)} 行，而不是 ${grouped(wanted)} 行`,
  },
  read: {
    places: (order, base, unit) =>
      `按“${order}”读取，从 ${base} 数起，以${unit}为单位。位置沿用你答案里的写法，左上角是 (${base}, ${base})。`,
    rowFirst: '行, 列',
    columnFirst: '列, 行',
    ids: '按格子编号读取。',
    goalFirst: '它从终点写起，所以步数从末尾数起。',
    swapped: '若按 [行, 列] 理解则路径有效，但数组中的位置是 [列, 行]。',
    noStart: '它省略了起点。',
    moves: (notation, unit) =>
      `按${notation}读取，以${unit}为单位。行和列也按${unit}计，从 1 数起。`,
    letters: (letters) => `字母 ${letters} `,
    words: '方向词',
    arrows: '箭头',
    drawing: (unit) => `按图读取，以${unit}为单位。行和列也按${unit}计，从 1 数起。`,
    twoTiles: '从一个格子到下一个格子是两个方块。',
  },
  mazes: {
    perfect: '这是完美迷宫：任意两处之间恰好有一条路。',
    imperfect: '这不是完美迷宫。',
    loops: (loops) => `它有 ${grouped(loops)} 个环路。`,
    cutOff: {
      cells: (count) => `有 ${grouped(count)} 个格子与其余部分不连通。`,
      tiles: (count) => `有 ${grouped(count)} 个方块与其余部分不连通。`,
    },
  },
  empty: '答案是空的',
  isSource: '这是程序本身，而不是它的答案：请先运行它，再提供它的输出',
  notText: '答案不是文本；请保存为 UTF-8',
  unreadable: (first) =>
    `在以 ${first} 开头的答案中没有找到路径；请给出坐标、“右右下下”这样的走法、画有路径的迷宫，或“无解”`,
  nothingDrawn: '答案里有迷宫，但没有画出路径',
  notAMove: (typed) => `${typed} 夹在走法中间，但它不是一种走法`,
  tooLong: (most) => `答案最多只能有 ${most} 步`,
  tangled: '画出的路径多处紧挨着自己，看不出先后；请给出坐标或走法',
  needsOrder: '图看不出谜题中各步的先后；请给出走法或坐标',
  needsSquares: (shape) => `上下左右只适用于正方形格子，不适用于${named(shape)}；请给出格子编号`,
  needsIds: (shape) => `${named(shape)}没有行和列；请给出格子编号`,
  notAnAnswer: '答案必须是文本，或由格子编号或 [列, 行] 组成的数组',
};
