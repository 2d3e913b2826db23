import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const building: Words['building'] = {
  ownGenerator: {
    title: '你的生成算法',
    lines: {
      visit: { code: '访问格子', says: (cell) => `访问${cell}。` },
      carve: { code: '打通到相邻格子', says: (cell) => `打通到${cell}。` },
    },
  },
  dfsCarving: {
    title: '深度优先生成',
    list: '栈',
    lines: {
      start: { code: '随机选一格，入栈', says: (cell) => `从${cell}开始打通。` },
      loop: { code: '当栈非空时：' },
      look: { code: '  若栈顶有未访问的邻格：' },
      advance: {
        code: '    打通到该格，并将其入栈',
        says: (cell) => `通往${cell}的墙被打通，线继续向前。`,
      },
      backtrack: {
        code: '  否则：出栈（回溯）',
        says: (cell) => `${cell}周围已无处可打通，线往回收。`,
      },
    },
  },
  bfsCarving: {
    title: '广度优先生成',
    list: '队列',
    lines: {
      start: { code: '随机选一格，入队', says: (cell) => `从${cell}开始打通。` },
      loop: { code: '当队列非空时：' },
      take: { code: '  队首出队', says: (cell) => `${cell}等得最久，现在轮到它。` },
      each: { code: '  按随机顺序，对每个未访问的邻格：' },
      carve: {
        code: '    打通到该格，并将其入队',
        says: (cell) => `通往${cell}的墙被打通，它排到队尾。`,
      },
    },
  },
  division: {
    title: '递归分割',
    list: '区域栈',
    entry: (value) => `${grouped(value)} 格`,
    lines: {
      start: {
        code: '将整片空地入栈',
        says: (_cell, value) => `全部 ${grouped(value)} 格是一个区域，还没有墙。`,
      },
      loop: { code: '当栈非空时：' },
      pop: {
        code: '  取出栈顶的区域',
        says: (cell) => `轮到${cell}处的区域。走廊或小房间保持原样。`,
      },
      look: { code: '  若它大到可以分割：' },
      wall: { code: '    砌一道墙将它隔开，', says: (cell) => `墙砌过了${cell}。` },
      door: { code: '    给每一部分留一扇门', says: (cell) => `在${cell}留下一扇门。` },
      push: {
        code: '    将各部分入栈',
        says: (cell, value) => `${cell}处的部分有 ${grouped(value)} 格，入栈等待。`,
      },
    },
  },
  hybrid: {
    title: '混合算法',
    lines: {
      divide: { code: '把空地分割成若干分区' },
      fill: {
        code: '将分区填满，保留各扇门',
        says: (cell) => `在${cell}砌墙，以便随后打通这个分区。`,
      },
      carve: { code: '分别打通每个分区' },
    },
  },
  tiled: {
    title: '分块拼接',
    lines: {
      split: { code: '把网格切成大小相同的区块' },
      carve: { code: '分别打通每个区块' },
      loop: { code: '按随机顺序，对区块之间的每道墙：' },
      stitch: {
        code: '  若两侧尚未连通，则打通',
        says: (cell) => `${cell}处的门把两个区块连在一起。`,
      },
    },
  },
  growingTree: {
    title: '生长树',
    list: '活动格',
    legend: { Frontier: '活动格' },
    lines: {
      start: { code: '随机选一格，设为活动格', says: (cell) => `树从${cell}开始生长。` },
      loop: { code: '当还有活动格时：' },
      pick: { code: '  取最新的一格，或随机取一格' },
      look: { code: '  若它有未访问的邻格：' },
      grow: { code: '    打通到该格，并设为活动格', says: (cell) => `树长到了${cell}。` },
      retire: {
        code: '  否则：将它移出列表',
        says: (cell) => `${cell}周围已无处可打通，它离开列表。`,
      },
    },
  },
  kruskal: {
    title: '克鲁斯卡尔算法',
    lines: {
      start: { code: '让每一格自成一个集合' },
      loop: { code: '按随机顺序，对每道墙：' },
      look: { code: '  若两侧属于不同的集合：' },
      merge: {
        code: '    打通它，合并两个集合',
        says: (cell) => `${cell}的一道墙被打通，两个集合合二为一。`,
      },
      keep: {
        code: '  否则：保留',
        says: (cell) => `${cell}的这道墙保留：两侧属于同一集合，打通会形成环路。`,
      },
    },
  },
  aldousBroder: {
    title: '奥尔德斯-布罗德算法',
    lines: {
      start: { code: '站在随机的一格上', says: (cell) => `随机游走从${cell}开始。` },
      loop: { code: '直到每一格都已打通：' },
      pick: { code: '  随机选一个邻格' },
      carve: {
        code: '  若未访问过：打通到该格',
        says: (cell) => `第一次走到${cell}，于是打通这道墙。`,
      },
      wander: { code: '  否则：只走过去', says: (cell) => `${cell}已经来过，不打通任何墙。` },
    },
  },
  binaryTree: {
    title: '二叉树算法',
    lines: {
      loop: { code: '对第一格以外的每一格：' },
      toss: { code: '  若有两种选择，抛一次硬币' },
      up: { code: '  正面：向上打通', says: (cell) => `${cell}与上方的格子连通。` },
      left: { code: '  反面：向左打通', says: (cell) => `${cell}与左边的格子连通。` },
    },
  },
  eller: {
    title: '埃勒算法',
    lines: {
      loop: { code: '对最后一行以外的每一行：' },
      join: {
        code: '  随机合并一些相邻的集合',
        says: (cell) => `${cell}与右边的格子属于不同的集合，抛硬币决定将它们合并。`,
      },
      drop: {
        code: '  每个集合至少向下打通一处',
        says: (cell) => `${cell}所在的集合延伸到下一行。`,
      },
      close: {
        code: '在最后一行，合并所有集合',
        says: (cell) => `这是最后的机会，${cell}所在的集合与右边的集合合并。`,
      },
    },
  },
  huntAndKill: {
    title: '猎杀算法',
    lines: {
      start: { code: '从第一格开始', says: (cell) => `从${cell}开始打通。` },
      loop: { code: '重复：' },
      look: { code: '  当还有未访问的邻格时：' },
      kill: {
        code: '    随机打通到其中一格',
        says: (cell) => `通往${cell}的墙被打通，继续向前走。`,
      },
      hunt: {
        code: '  搜寻仍有未访问邻格的已通格',
        says: (cell) => `已经无路可走，于是在${cell}旁边搜寻尚未打通的格子。`,
      },
      until: { code: '直到再也搜寻不到' },
    },
  },
  prim: {
    title: '普里姆算法',
    list: '边界',
    lines: {
      start: { code: '随机选一格作为迷宫的开端', says: (cell) => `迷宫起初只有${cell}一格。` },
      loop: { code: '重复：' },
      grow: { code: '  把新的邻格加入边界', says: (cell) => `${cell}现在紧邻迷宫，于是加入边界。` },
      join: {
        code: '  随机打通到边界中的一格',
        says: (cell) => `从边界中抽到${cell}，把它接入迷宫。`,
      },
      until: { code: '直到边界为空' },
    },
  },
  sidewinder: {
    title: '响尾蛇算法',
    lines: {
      loop: { code: '逐行地，对每一格：' },
      toss: { code: '  若有两种选择，抛一次硬币' },
      extend: { code: '  正面：向右打通，延长本段', says: (cell) => `这一段延伸到${cell}的右边。` },
      end: { code: '  反面：结束本段，并且' },
      rise: {
        code: '    从段中任一格向上打通',
        says: (cell) => `这一段结束，选中${cell}与上一行连通。`,
      },
    },
  },
  wilson: {
    title: '威尔逊算法',
    list: '游走路径',
    legend: { Thread: '随机游走', Visited: '迷宫的第一格' },
    lines: {
      root: {
        code: '随机选一格作为迷宫的开端',
        says: (cell) => `迷宫起初只有${cell}一格，第一次游走必须找到它。`,
      },
      start: { code: '从迷宫之外的每一格出发：', says: (cell) => `一次随机游走从${cell}出发。` },
      walk: { code: '  随机游走，直到碰到迷宫，', says: (cell) => `游走来到${cell}。` },
      erase: {
        code: '    途中形成的环一律擦除',
        says: (cell) => `游走撞上了自己，${cell}随这个环一起被擦除。`,
      },
      carve: { code: '  打通剩下的路径', says: (cell) => `游走碰到了迷宫，${cell}被并入迷宫。` },
      done: { code: '完成', says: (cell) => `现在每一格都与${cell}连通。` },
    },
  },
  loops: {
    title: '环路',
    lines: {
      loop: { code: '对随机选出的一部分死胡同：' },
      open: {
        code: '  再打通它的一道墙',
        says: (cell) => `${cell}处的死胡同被打通，形成一个环路。`,
      },
    },
  },
  openings: {
    title: '开口',
    lines: {
      loop: { code: '对随机选出的一部分内墙：' },
      open: { code: '  打通它', says: (cell) => `${cell}的一道墙被随机打通。` },
    },
  },
  weave: {
    title: '完成立交',
    lines: {
      crossings: { code: '对每一处立交：' },
      open: { code: '  打通桥面和桥下的通道', says: (cell) => `${cell}处的立交被完全打通。` },
      loops: { code: '对由此产生的每个环路：' },
      close: {
        code: '  随机封闭其中一条通道',
        says: (cell) => `在${cell}砌一道墙，只留下一条路。`,
      },
    },
  },
  puzzle: {
    title: '生成谜题',
    lines: {
      loop: { code: '尝试许多种改动：' },
      search: { code: '  逐个用广度优先搜索求解' },
      keep: { code: '保留最需要思考的一种：' },
      open: { code: '  拆掉多余的墙', says: (cell) => `谜题用不到${cell}的一面墙。` },
      close: { code: '  砌上需要的墙', says: (cell) => `谜题需要在${cell}砌一面墙。` },
    },
  },
};
