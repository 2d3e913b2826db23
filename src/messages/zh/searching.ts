import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const searching: Words['searching'] = {
  astar: {
    title: 'A* 搜索',
    list: '堆',
    entry: (value) => `步数 + 估计：${grouped(value)}`,
    lines: {
      start: {
        code: '把起点放入堆',
        says: (cell, value) => `从${cell}到终点至少要 ${grouped(value)} 步。`,
      },
      loop: { code: '当堆非空时：' },
      take: { code: '  取出估价最小的格子', says: (cell) => `堆中没有哪一格比${cell}更有希望。` },
      found: {
        code: '  若它是终点：结束',
        says: () => '到达终点。估计值从不偏高，所以没有更短的路径。',
      },
      look: { code: '  对每个邻格：' },
      better: { code: '    若这是目前到它最短的走法：' },
      add: {
        code: '      以“已走步数 + 估计值”入堆',
        says: (cell, value) => `这样经过${cell}的路径至少要 ${grouped(value)} 步。`,
      },
    },
  },
  bfsSearch: {
    title: '广度优先搜索',
    list: '队列',
    lines: {
      start: { code: '起点入队', says: (cell) => `搜索从${cell}开始。` },
      loop: { code: '当队列非空时：' },
      take: { code: '  队首出队', says: (cell) => `队列中${cell}等得最久，离起点也最近。` },
      found: {
        code: '  若它是终点：结束',
        says: () => '到达终点。更近的格子都已先处理，所以没有更短的路径。',
      },
      look: { code: '  对每个未访问的邻格：' },
      add: { code: '    入队', says: (cell) => `${cell}排到队尾。` },
    },
  },
  bidirectional: {
    title: '双向搜索',
    list: '队列',
    legend: {
      Visited: '从起点到达',
      Frontier: '起点一侧的边界',
      OtherVisited: '从终点到达',
      OtherFrontier: '终点一侧的边界',
    },
    lines: {
      start: { code: '起点入队', says: (cell) => `一侧的搜索从${cell}开始。` },
      goal: { code: '每个终点入队', says: (cell) => `另一侧的搜索从${cell}开始。` },
      loop: { code: '当队列非空时：' },
      take: { code: '  若队首属于起点一侧：', says: (cell) => `起点一侧取出${cell}。` },
      add: { code: '    将它未访问的邻格入队', says: (cell) => `起点一侧到达${cell}。` },
      takeOther: { code: '  若队首属于终点一侧：', says: (cell) => `终点一侧取出${cell}。` },
      addOther: { code: '    将它未访问的邻格入队', says: (cell) => `终点一侧到达${cell}。` },
      meet: {
        code: '  若两侧相遇：结束',
        says: (cell) => `两侧在${cell}相遇，两半合起来就是一条最短路径。`,
      },
    },
  },
  deadEndFilling: {
    title: '死胡同填充',
    lines: {
      scan: { code: '对起点和终点以外的每一格：' },
      loop: { code: '  当它只有一个出口时：' },
      fill: {
        code: '    填掉它，再从出口退出去',
        says: (cell) => `${cell}只有一个出口，路径不会经过它。`,
      },
      rest: { code: '对剩下的部分做广度优先搜索' },
    },
  },
  dfsSearch: {
    title: '深度优先搜索',
    list: '栈',
    lines: {
      start: { code: '起点入栈', says: (cell) => `把线系在${cell}。` },
      loop: { code: '当栈非空时：' },
      found: { code: '  若栈顶是终点：结束', says: () => '到达终点。从栈底到栈顶就是路径。' },
      look: { code: '  若它有未访问的邻格：' },
      advance: {
        code: '    将该邻格入栈',
        says: (cell) => `通往${cell}的路畅通且未访问过，线继续向前。`,
      },
      backtrack: {
        code: '  否则：出栈（回溯）',
        says: (cell) => `从${cell}已没有新路可走，线往回收。`,
      },
    },
  },
  greedy: {
    title: '贪心搜索',
    list: '堆',
    entry: (value) => `估计：${grouped(value)}`,
    lines: {
      start: {
        code: '把起点放入堆',
        says: (cell, value) => `假如没有墙，${cell}离终点 ${grouped(value)} 步。`,
      },
      loop: { code: '当堆非空时：' },
      take: {
        code: '  取出离终点最近的格子',
        says: (cell) => `堆中没有哪一格看起来比${cell}离终点更近。`,
      },
      found: {
        code: '  若它是终点：结束',
        says: () => '到达终点。从未计算已走的步数，所以可能还有更短的路径。',
      },
      look: { code: '  对每个未访问的邻格：' },
      add: {
        code: '    以估计值入堆',
        says: (cell, value) => `假如没有墙，${cell}离终点 ${grouped(value)} 步。`,
      },
    },
  },
  iddfs: {
    title: '迭代加深搜索',
    list: '栈',
    lines: {
      rounds: { code: '令深度上限依次为 0, 1, 2, …：' },
      deepen: {
        code: '  开始新的一轮',
        says: (_cell, value) => `新的一轮开始，线最多可以走 ${grouped(value)} 步。`,
      },
      start: { code: '  起点入栈', says: (cell) => `把线系在${cell}。` },
      loop: { code: '  当栈非空时：' },
      found: {
        code: '    若栈顶是终点：结束',
        says: () => '到达终点。更短的线都没能到达，所以这是一条最短路径。',
      },
      limit: { code: '    若已到深度上限：出栈', says: (cell) => `线在${cell}用完了，往回收。` },
      advance: {
        code: '    否则若有邻格可走：入栈',
        says: (cell) => `线走到${cell}：本轮未曾来过，也没有已知的更短走法。`,
      },
      backtrack: {
        code: '    否则：出栈（回溯）',
        says: (cell) => `从${cell}已没有新路可走，线往回收。`,
      },
      exhausted: {
        code: '  若本轮没有新格子：结束',
        says: () => '线加长后也没有到达新的格子，所以不存在路径。',
      },
    },
  },
  ownSolver: {
    title: '你的求解算法',
    lines: { visit: { code: '访问格子', says: (cell) => `访问${cell}。` } },
  },
  path: {
    title: '路径',
    legend: { Thread: '路径' },
    lines: {
      read: { code: '沿父指针读出路径' },
      tie: { code: '把线系在起点', says: (cell) => `路径从${cell}开始。` },
      loop: { code: '对路径上其余的每一格：' },
      lay: { code: '  把线铺到该格', says: (cell) => `路径延伸到${cell}。` },
    },
  },
  tremaux: {
    title: '特雷莫算法',
    legend: { Thread: '标记一次', Abandoned: '标记两次' },
    lines: {
      start: { code: '站在起点', says: (cell) => `从${cell}出发。` },
      loop: { code: '直到站在终点上：' },
      look: { code: '  若有未标记的通道：走进去' },
      bounce: {
        code: '    通向旧格子：标记两次',
        says: (cell) => `${cell}的一条通道构成环路，于是立即原路返回。`,
      },
      advance: {
        code: '    通向新格子：标记一次',
        says: (cell) => `通往${cell}的通道得到第一个标记。`,
      },
      backtrack: {
        code: '  否则：退回去，再标记一次',
        says: (cell) => `${cell}的每条出路都已有标记，来路得到第二个标记。`,
      },
      found: {
        code: '只标记一次的通道就是路径',
        says: () => '到达终点。只标记了一次的通道一直通回起点。',
      },
    },
  },
  wallFollower: {
    title: '沿墙走',
    lines: {
      start: { code: '左手扶墙', says: (cell) => `从${cell}出发。` },
      loop: { code: '直到站在终点上：' },
      circled: {
        code: '  若回到出发的地方：结束',
        says: () => '沿着墙回到了出发的地方，途中没有经过终点。',
      },
      advance: { code: '  走最靠左的出口', says: (cell) => `墙在左手边，继续走到${cell}。` },
      backtrack: {
        code: '  若碰到自己的线：收线',
        says: (cell) => `沿着墙回到了线上，线从${cell}往回收。`,
      },
      found: { code: '线就是路径', says: () => '终点就在这道墙边。' },
    },
  },
};
