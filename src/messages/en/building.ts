import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const building = {
  ownGenerator: {
    title: 'Your generator',
    lines: {
      visit: { code: 'visit(cell)', says: (cell: string) => `Visit ${cell}.` },
      carve: { code: 'carve(cell, neighbour)', says: (cell: string) => `Carve to ${cell}.` },
    },
  },
  dfsCarving: {
    title: 'Depth-first carving',
    list: 'Stack',
    lines: {
      start: { code: 'push a random cell', says: (cell: string) => `Carving starts at ${cell}.` },
      loop: { code: 'while the stack is not empty:' },
      look: { code: '  if the top has a new neighbour:' },
      advance: {
        code: '    carve to it and push it',
        says: (cell: string) => `The wall to ${cell} comes down, and the thread runs on.`,
      },
      backtrack: {
        code: '  else: pop (backtrack)',
        says: (cell: string) => `Nothing is left to carve around ${cell}. The thread reels back.`,
      },
    },
  },
  bfsCarving: {
    title: 'Breadth-first carving',
    list: 'Queue',
    lines: {
      start: {
        code: 'enqueue a random cell',
        says: (cell: string) => `Carving starts at ${cell}.`,
      },
      loop: { code: 'while the queue is not empty:' },
      take: {
        code: '  dequeue the oldest cell',
        says: (cell: string) => `${cell} has waited longest, so it is next.`,
      },
      each: { code: '  for each new neighbour, shuffled:' },
      carve: {
        code: '    carve to it and enqueue it',
        says: (cell: string) =>
          `The wall to ${cell} comes down, and it joins the back of the queue.`,
      },
    },
  },
  division: {
    title: 'Recursive division',
    list: 'Stack of regions',
    entry: (value: number) => counted(value, 'cell'),
    lines: {
      start: {
        code: 'push the whole open field',
        says: (_cell: string, value: Value) =>
          `All ${counted(value, 'cell')} are one region, with no walls yet.`,
      },
      loop: { code: 'while the stack is not empty:' },
      pop: {
        code: '  pop a region',
        says: (cell: string) =>
          `The region at ${cell} is next. A corridor or a small room stays as it is.`,
      },
      look: { code: '  if it is big enough to divide:' },
      wall: {
        code: '    raise a wall across it,',
        says: (cell: string) => `The wall grows past ${cell}.`,
      },
      door: {
        code: '    leaving a door to each part',
        says: (cell: string) => `A door is left open at ${cell}.`,
      },
      push: {
        code: '    push the parts',
        says: (cell: string, value: Value) =>
          `The part at ${cell}, of ${counted(value, 'cell')}, waits for its turn.`,
      },
    },
  },
  hybrid: {
    title: 'Hybrid',
    lines: {
      divide: { code: 'divide the field into chambers' },
      fill: {
        code: 'fill them in, keeping the doors',
        says: (cell: string) => `A wall goes up at ${cell}, so that its chamber can be carved.`,
      },
      carve: { code: 'carve each chamber on its own' },
    },
  },
  tiled: {
    title: 'Tiled',
    lines: {
      split: { code: 'split the grid into equal blocks' },
      carve: { code: 'carve each block on its own' },
      loop: { code: 'for walls between blocks, shuffled:' },
      stitch: {
        code: '  open it if they are not yet joined',
        says: (cell: string) => `A door at ${cell} stitches two blocks together.`,
      },
    },
  },
  growingTree: {
    title: 'Growing tree',
    list: 'Active cells',
    legend: { Frontier: 'Active' },
    lines: {
      start: {
        code: 'make a random cell active',
        says: (cell: string) => `The tree starts at ${cell}.`,
      },
      loop: { code: 'while any cell is active:' },
      pick: { code: '  take the newest or a random one' },
      look: { code: '  if it has a new neighbour:' },
      grow: {
        code: '    carve to that, make it active',
        says: (cell: string) => `The tree grows into ${cell}.`,
      },
      retire: {
        code: '  else: retire it',
        says: (cell: string) => `Nothing is left to carve around ${cell}, so it leaves the list.`,
      },
    },
  },
  kruskal: {
    title: "Kruskal's algorithm",
    lines: {
      start: { code: 'put each cell in a set of its own' },
      loop: { code: 'for each wall, in random order:' },
      look: { code: '  if it parts two sets:' },
      merge: {
        code: '    open it and merge the sets',
        says: (cell: string) => `A wall of ${cell} comes down, and two sets become one.`,
      },
      keep: {
        code: '  else: keep it',
        says: (cell: string) =>
          `This wall of ${cell} stays: both sides are in one set, so it would make a loop.`,
      },
    },
  },
  aldousBroder: {
    title: 'Aldous-Broder',
    lines: {
      start: {
        code: 'stand on a random cell',
        says: (cell: string) => `The walk starts at ${cell}.`,
      },
      loop: { code: 'until every cell is carved:' },
      pick: { code: '  pick any neighbour at random' },
      carve: {
        code: '  if it is new: carve to it',
        says: (cell: string) =>
          `The walk enters ${cell} for the first time, so the wall comes down.`,
      },
      wander: {
        code: '  else: just step to it',
        says: (cell: string) => `The walk has been at ${cell} before, so nothing is carved.`,
      },
    },
  },
  binaryTree: {
    title: 'Binary tree',
    lines: {
      loop: { code: 'for each cell but the first:' },
      toss: { code: '  toss a coin, if there is a choice' },
      up: {
        code: '  heads: carve up',
        says: (cell: string) => `${cell} is joined to the cell above.`,
      },
      left: {
        code: '  tails: carve left',
        says: (cell: string) => `${cell} is joined to the cell on its left.`,
      },
    },
  },
  eller: {
    title: "Eller's algorithm",
    lines: {
      loop: { code: 'for each row but the last:' },
      join: {
        code: '  join some neighbouring sets',
        says: (cell: string) =>
          `${cell} and the cell on its right were in different sets, and a coin toss joins them.`,
      },
      drop: {
        code: '  carve down, once or more a set',
        says: (cell: string) => `The set of ${cell} carries on into the next row.`,
      },
      close: {
        code: 'in the last row, join all sets',
        says: (cell: string) =>
          `This is the last chance, so the set of ${cell} is joined to the one on its right.`,
      },
    },
  },
  huntAndKill: {
    title: 'Hunt and kill',
    lines: {
      start: {
        code: 'start at the first cell',
        says: (cell: string) => `Carving starts at ${cell}.`,
      },
      loop: { code: 'repeat:' },
      look: { code: '  while there is a new neighbour:' },
      kill: {
        code: '    carve to a random one',
        says: (cell: string) => `The wall to ${cell} comes down, and the walk goes on.`,
      },
      hunt: {
        code: '  hunt for a carved cell with one',
        says: (cell: string) =>
          `The walk is stuck, so the hunt looks for uncarved rock beside ${cell}.`,
      },
      until: { code: 'until the hunt finds none' },
    },
  },
  prim: {
    title: "Prim's algorithm",
    list: 'Frontier',
    lines: {
      start: {
        code: 'start the maze at a random cell',
        says: (cell: string) => `The maze starts as ${cell} alone.`,
      },
      loop: { code: 'repeat:' },
      grow: {
        code: '  new neighbours join the frontier',
        says: (cell: string) => `${cell} touches the maze now, so it joins the frontier.`,
      },
      join: {
        code: '  carve to a random frontier cell',
        says: (cell: string) => `${cell} is drawn from the frontier and joined to the maze.`,
      },
      until: { code: 'until the frontier is empty' },
    },
  },
  sidewinder: {
    title: 'Sidewinder',
    lines: {
      loop: { code: 'for each cell, row by row:' },
      toss: { code: '  toss a coin, if there is a choice' },
      extend: {
        code: '  heads: carve right, extend the run',
        says: (cell: string) => `The run goes on to the right of ${cell}.`,
      },
      end: { code: '  tails: end the run, and' },
      rise: {
        code: '    carve up from one of its cells',
        says: (cell: string) => `The run ends, and ${cell} is picked to join it to the row above.`,
      },
    },
  },
  wilson: {
    title: "Wilson's algorithm",
    list: 'Walk',
    legend: { Thread: 'Random walk', Visited: 'First cell of the maze' },
    lines: {
      root: {
        code: 'start the maze at a random cell',
        says: (cell: string) => `The maze starts as ${cell} alone. The first walk must find it.`,
      },
      start: {
        code: 'from each cell outside the maze:',
        says: (cell: string) => `A random walk sets out from ${cell}.`,
      },
      walk: {
        code: '  walk at random to the maze,',
        says: (cell: string) => `The walk wanders on to ${cell}.`,
      },
      erase: {
        code: '    erasing each loop on the way',
        says: (cell: string) =>
          `The walk has run into itself, so ${cell} is erased with the rest of that loop.`,
      },
      carve: {
        code: '  carve what is left of the walk',
        says: (cell: string) => `The walk has met the maze, and ${cell} is carved into it.`,
      },
      done: { code: 'done', says: (cell: string) => `Every cell is now joined to ${cell}.` },
    },
  },
  loops: {
    title: 'Loops',
    lines: {
      loop: { code: 'for a random share of the dead ends:' },
      open: {
        code: '  open one more of its walls',
        says: (cell: string) => `The dead end at ${cell} is opened, which makes a loop.`,
      },
    },
  },
  openings: {
    title: 'Openings',
    lines: {
      loop: { code: 'for a random share of inner walls:' },
      open: { code: '  open it', says: (cell: string) => `A wall of ${cell} is opened at random.` },
    },
  },
  weave: {
    title: 'Finishing the crossings',
    lines: {
      crossings: { code: 'for each crossing:' },
      open: {
        code: '  open its bridge and its tunnel',
        says: (cell: string) => `A crossing is opened right through at ${cell}.`,
      },
      loops: { code: 'for each loop that this made:' },
      close: {
        code: '  close a random passage of it',
        says: (cell: string) => `A wall goes up at ${cell}, which leaves one way round.`,
      },
    },
  },
  puzzle: {
    title: 'Making a puzzle',
    lines: {
      loop: { code: 'try many changes:' },
      search: { code: '  solve each breadth-first' },
      keep: { code: 'keep the one that needs most thought:' },
      open: {
        code: '  take down its spare walls',
        says: (cell: string) => `The puzzle has no use for a wall of ${cell}.`,
      },
      close: {
        code: '  put up the walls it needs',
        says: (cell: string) => `The puzzle needs a wall at ${cell}.`,
      },
    },
  },
};
