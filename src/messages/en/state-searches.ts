import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

/** The solvers under rules. Their sentences get a state in words, where others get a cell. */
export const stateSearches = {
  dfsStates: {
    title: 'Depth-first search',
    list: 'Stack',
    lines: {
      start: {
        code: 'push the first state',
        says: (state: string) => `The search begins at ${state}.`,
      },
      loop: { code: 'while the stack is not empty:' },
      found: {
        code: '  if the top state is won: stop',
        says: () => 'Won. The stack holds the moves, though seldom the fewest.',
      },
      lost: {
        code: '  if it is lost: pop it',
        says: () => 'Caught, so the search takes that move back.',
      },
      look: { code: '  else if a move gives a new state:' },
      advance: { code: '    push that state', says: (state: string) => `A new state: ${state}.` },
      backtrack: {
        code: '  else: pop it',
        says: (state: string) =>
          `Nothing new follows from ${state}, so the search takes a move back.`,
      },
    },
  },
  bfsStates: {
    title: 'Breadth-first search',
    list: 'Queue',
    lines: {
      start: {
        code: 'queue the first state',
        says: (state: string) => `The search begins at ${state}.`,
      },
      loop: { code: 'while the queue is not empty:' },
      take: {
        code: '  take the oldest state',
        says: (state: string) => `The oldest state is ${state}.`,
      },
      found: {
        code: '  if it is won: stop',
        says: () => 'Won. All states of fewer moves came first, so no way is shorter.',
      },
      look: { code: '  for each move to a safe new state:' },
      add: { code: '    queue that state', says: (state: string) => `The queue gains ${state}.` },
    },
  },
  astarStates: {
    title: 'A* search',
    list: 'Heap',
    entry: (value: number) => `moves + estimate: ${grouped(value)}`,
    lines: {
      start: {
        code: 'add the first state to the heap',
        says: (state: string, value: Value) =>
          `From ${state}, a win is at least ${counted(value, 'move')} away.`,
      },
      loop: { code: 'while the heap is not empty:' },
      take: {
        code: '  take the lowest-scoring state',
        says: (state: string) => `The most promising state is ${state}.`,
      },
      found: {
        code: '  if it is won: stop',
        says: () => 'Won. Estimates are never too high, so no way is shorter.',
      },
      look: { code: '  for each safe move that is best yet:' },
      add: {
        code: '    add its state at moves + estimate',
        says: (state: string, value: Value) =>
          `A win by way of ${state} takes at least ${counted(value, 'move')}.`,
      },
    },
  },
  greedyStates: {
    title: 'Greedy best-first search',
    list: 'Heap',
    entry: (value: number) => `estimate: ${grouped(value)}`,
    lines: {
      start: {
        code: 'add the first state to the heap',
        says: (state: string, value: Value) =>
          `From ${state}, a win looks ${counted(value, 'move')} away.`,
      },
      loop: { code: 'while the heap is not empty:' },
      take: {
        code: '  take the state that looks nearest',
        says: (state: string) => `No state looks nearer to a win than ${state}.`,
      },
      found: { code: '  if it is won: stop', says: () => 'Won, though a shorter way may exist.' },
      look: { code: '  for each move to a safe new state:' },
      add: {
        code: '    add it at its estimate',
        says: (state: string, value: Value) =>
          `From ${state}, a win looks ${counted(value, 'move')} away.`,
      },
    },
  },
};
