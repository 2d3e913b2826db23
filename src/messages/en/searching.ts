import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const searching = {
  astar: {
    title: 'A* search',
    list: 'Heap',
    entry: (value: number) => `moves + estimate: ${grouped(value)}`,
    lines: {
      start: {
        code: 'add the start to the heap',
        says: (cell: string, value: Value) =>
          `From ${cell}, the goal is at least ${counted(value, 'move')} away.`,
      },
      loop: { code: 'while the heap is not empty:' },
      take: {
        code: '  take the lowest-scoring cell',
        says: (cell: string) => `No cell in the heap promises a shorter path than ${cell}.`,
      },
      found: {
        code: '  if it is a goal: stop',
        says: () => 'The goal. Estimates are never too high, so no path is shorter.',
      },
      look: { code: '  for each neighbour:' },
      better: { code: '    if this way to it is the best yet:' },
      add: {
        code: '      add it at moves + estimate',
        says: (cell: string, value: Value) =>
          `A path this way through ${cell} takes at least ${counted(value, 'move')}.`,
      },
    },
  },
  bfsSearch: {
    title: 'Breadth-first search',
    list: 'Queue',
    lines: {
      start: { code: 'queue the start', says: (cell: string) => `The search begins at ${cell}.` },
      loop: { code: 'while the queue is not empty:' },
      take: {
        code: '  take the oldest cell',
        says: (cell: string) =>
          `No cell in the queue has waited longer than ${cell}, or is nearer the start.`,
      },
      found: {
        code: '  if it is a goal: stop',
        says: () => 'The goal. All nearer cells came first, so no path is shorter.',
      },
      look: { code: '  for each new neighbour:' },
      add: { code: '    queue it', says: (cell: string) => `The back of the queue gains ${cell}.` },
    },
  },
  bidirectional: {
    title: 'Bidirectional search',
    list: 'Queue',
    legend: {
      Visited: 'Reached from the start',
      Frontier: 'Frontier of the start',
      OtherVisited: 'Reached from the goal',
      OtherFrontier: 'Frontier of the goal',
    },
    lines: {
      start: { code: 'queue the start', says: (cell: string) => `One search begins at ${cell}.` },
      goal: {
        code: 'queue each goal',
        says: (cell: string) => `The other search begins at ${cell}.`,
      },
      loop: { code: 'while the queue is not empty:' },
      take: {
        code: "  if the oldest is the start's:",
        says: (cell: string) => `The search from the start takes ${cell}.`,
      },
      add: {
        code: '    queue its new neighbours',
        says: (cell: string) => `The search from the start reaches ${cell}.`,
      },
      takeOther: {
        code: "  if the oldest is the goal's:",
        says: (cell: string) => `The search from the goal takes ${cell}.`,
      },
      addOther: {
        code: '    queue its new neighbours',
        says: (cell: string) => `The search from the goal reaches ${cell}.`,
      },
      meet: {
        code: '  if the two sides touch: stop',
        says: (cell: string) =>
          `The searches meet at ${cell}. Their two halves make a shortest path.`,
      },
    },
  },
  deadEndFilling: {
    title: 'Dead-end filling',
    lines: {
      scan: { code: 'for each cell but start and goals:' },
      loop: { code: '  while it has only one way out:' },
      fill: {
        code: '    fill it, and move out that way',
        says: (cell: string) => `Only one way leads out of ${cell}, so no path runs through it.`,
      },
      rest: { code: 'search what is left, breadth-first' },
    },
  },
  dfsSearch: {
    title: 'Depth-first search',
    list: 'Stack',
    lines: {
      start: { code: 'push the start', says: (cell: string) => `The thread is tied at ${cell}.` },
      loop: { code: 'while the stack is not empty:' },
      found: {
        code: '  if the top is a goal: stop',
        says: () => 'The goal. The stack, from bottom to top, is the path.',
      },
      look: { code: '  if it has a new neighbour:' },
      advance: {
        code: '    push that neighbour',
        says: (cell: string) => `The way to ${cell} is open and unvisited, so the thread runs on.`,
      },
      backtrack: {
        code: '  else: pop (backtrack)',
        says: (cell: string) => `No new way leads on from ${cell}. The thread reels back.`,
      },
    },
  },
  greedy: {
    title: 'Greedy search',
    list: 'Heap',
    entry: (value: number) => `estimate: ${grouped(value)}`,
    lines: {
      start: {
        code: 'add the start to the heap',
        says: (cell: string, value: Value) =>
          `With no walls, ${cell} would be ${counted(value, 'move')} from the goal.`,
      },
      loop: { code: 'while the heap is not empty:' },
      take: {
        code: '  take the cell nearest the goal',
        says: (cell: string) => `No cell in the heap looks nearer to the goal than ${cell}.`,
      },
      found: {
        code: '  if it is a goal: stop',
        says: () => 'The goal. Moves were never counted, so there may be a shorter path.',
      },
      look: { code: '  for each new neighbour:' },
      add: {
        code: '    add it at its estimate',
        says: (cell: string, value: Value) =>
          `With no walls, ${cell} would be ${counted(value, 'move')} from the goal.`,
      },
    },
  },
  iddfs: {
    title: 'Iterative deepening',
    list: 'Stack',
    lines: {
      rounds: { code: 'for limit = 0, 1, 2, …:' },
      deepen: {
        code: '  begin a round',
        says: (_cell: string, value: Value) =>
          `A new round begins, in which the thread may run ${counted(value, 'move')}.`,
      },
      start: { code: '  push the start', says: (cell: string) => `The thread is tied at ${cell}.` },
      loop: { code: '  while the stack is not empty:' },
      found: {
        code: '    if the top is a goal: stop',
        says: () => 'The goal. Every shorter thread fell short, so this path is a shortest one.',
      },
      limit: {
        code: '    if it is at the limit: pop',
        says: (cell: string) => `The thread runs out at ${cell} and reels back.`,
      },
      advance: {
        code: '    else push a neighbour, if any',
        says: (cell: string) =>
          `The thread runs on to ${cell}: new in this round, and no shorter way to it is known.`,
      },
      backtrack: {
        code: '    else: pop (backtrack)',
        says: (cell: string) => `No new way leads on from ${cell}. The thread reels back.`,
      },
      exhausted: {
        code: '  if no cell was new: stop',
        says: () => 'A longer thread reached nothing new, so there is no path.',
      },
    },
  },
  ownSolver: {
    title: 'Your solver',
    lines: { visit: { code: 'visit(cell, from)', says: (cell: string) => `Visit ${cell}.` } },
  },
  path: {
    title: 'The path',
    legend: { Thread: 'Path' },
    lines: {
      read: { code: 'read the path off the links' },
      tie: {
        code: 'tie the thread at the start',
        says: (cell: string) => `The path begins at ${cell}.`,
      },
      loop: { code: 'for each further cell of the path:' },
      lay: {
        code: '  lay the thread to it',
        says: (cell: string) => `The path goes on to ${cell}.`,
      },
    },
  },
  tremaux: {
    title: "Trémaux's method",
    legend: { Thread: 'Chalked once', Abandoned: 'Chalked twice' },
    lines: {
      start: { code: 'stand on the start', says: (cell: string) => `The walk begins at ${cell}.` },
      loop: { code: 'until you stand on a goal:' },
      look: { code: '  if a passage has no chalk: take it' },
      bounce: {
        code: '    to an old cell: chalk it twice',
        says: (cell: string) =>
          `A passage from ${cell} closes a loop, so the walker comes straight back.`,
      },
      advance: {
        code: '    to a new cell: chalk it once',
        says: (cell: string) => `The passage to ${cell} gets its first chalk mark.`,
      },
      backtrack: {
        code: '  else: go back, chalking again',
        says: (cell: string) =>
          `Every way on from ${cell} is chalked. The way in gets its second mark.`,
      },
      found: {
        code: 'single marks show the path',
        says: () => 'The goal. The passages that are chalked once lead back to the start.',
      },
    },
  },
  wallFollower: {
    title: 'Wall follower',
    lines: {
      start: {
        code: 'put your left hand on a wall',
        says: (cell: string) => `The walk begins at ${cell}.`,
      },
      loop: { code: 'until you stand on a goal:' },
      circled: {
        code: '  if back where you began: stop',
        says: () => 'The wall has led back to where the walk began, and passed no goal.',
      },
      advance: {
        code: '  take the leftmost exit',
        says: (cell: string) => `With the wall on the left, the walk goes on to ${cell}.`,
      },
      backtrack: {
        code: '  if the thread is there: reel in',
        says: (cell: string) => `The wall leads back to the thread, which reels in from ${cell}.`,
      },
      found: { code: 'the thread is the path', says: () => 'The goal lies along this wall.' },
    },
  },
};
