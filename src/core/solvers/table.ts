import { astar } from './astar.ts';
import { bfs } from './bfs.ts';
import { bidirectional } from './bidirectional.ts';
import { deadEndFilling } from './dead-end-filling.ts';
import { dfs } from './dfs.ts';
import { dijkstra } from './dijkstra.ts';
import { greedy } from './greedy.ts';
import { iddfs } from './iddfs.ts';
import type { Solver } from './solver.ts';
import { tremaux } from './tremaux.ts';
import { wallFollower } from './wall-follower.ts';

const table = {
  dfs,
  bfs,
  dijkstra,
  astar,
  greedy,
  bidirectional,
  iddfs,
  'wall-follower': wallFollower,
  tremaux,
  'dead-end-filling': deadEndFilling,
};

export type SolverId = keyof typeof table;

/** Every solver, by id. The first is the default. */
export const solvers: Readonly<Record<SolverId, Solver>> = table;
