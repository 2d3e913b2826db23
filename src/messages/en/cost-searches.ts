import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';

const loop = { code: 'while the heap is not empty:' };
const look = { code: '  for each neighbour not yet taken:' };
const better = { code: '    if this way is the cheapest yet:' };
const START = 'add the start to the heap';
const TAKE = '  take the lowest-scoring cell';
const FOUND = '  if it is a goal: stop';
const ADD = '      add it at cost + estimate';

const astar = {
  title: 'A* search',
  list: 'Heap',
  entry: (value: number) => `cost + estimate: ${grouped(value)}`,
};

/** The searches that go by cost. A* has other things to say once its estimate can be too high. */
export const costSearches = {
  dijkstra: {
    title: "Dijkstra's algorithm",
    list: 'Heap',
    entry: (value: number) => `cost: ${grouped(value)}`,
    lines: {
      start: { code: START, says: (cell: string) => `The search begins at ${cell}, at no cost.` },
      loop,
      take: {
        code: '  take the cheapest cell',
        says: (cell: string) =>
          `No cell in the heap is cheaper to reach than ${cell}, so its cost is final.`,
      },
      found: {
        code: FOUND,
        says: () => 'The goal. All cheaper cells came first, so no path costs less.',
      },
      look,
      better,
      add: {
        code: '      add it at its cost so far',
        says: (cell: string, value: Value) =>
          `The cheapest way yet to ${cell} costs ${grouped(value)}.`,
      },
    },
  },
  astarCosts: {
    ...astar,
    lines: {
      start: {
        code: START,
        says: (cell: string, value: Value) =>
          `From ${cell}, the goal costs at least ${grouped(value)}.`,
      },
      loop,
      take: {
        code: TAKE,
        says: (cell: string) => `No cell in the heap promises a cheaper path than ${cell}.`,
      },
      found: {
        code: FOUND,
        says: () => 'The goal. Estimates are never too high, so no path costs less.',
      },
      look,
      better,
      add: {
        code: ADD,
        says: (cell: string, value: Value) =>
          `A path this way through ${cell} costs at least ${grouped(value)}.`,
      },
    },
  },
  astarTooHigh: {
    ...astar,
    lines: {
      start: {
        code: START,
        says: (cell: string, value: Value) =>
          `From ${cell}, the estimate is ${grouped(value)}, which may be too high.`,
      },
      loop,
      take: {
        code: TAKE,
        says: (cell: string) => `No cell in the heap scores lower than ${cell}.`,
      },
      found: {
        code: FOUND,
        says: () => 'The goal. Estimates could be too high, so there may be a cheaper path.',
      },
      look,
      better,
      add: {
        code: ADD,
        says: (cell: string, value: Value) =>
          `A path this way through ${cell} scores ${grouped(value)}.`,
      },
    },
  },
};
