import type { ScriptId } from '../../../core/trace/wording.ts';

/** The file under `core/` in which each script runs. */
export const SOURCES: Readonly<Partial<Record<ScriptId, string>>> = {
  aldousBroder: 'generators/aldous-broder',
  bfsCarving: 'generators/bfs',
  binaryTree: 'generators/binary-tree',
  dfsCarving: 'generators/dfs',
  division: 'generators/division',
  eller: 'generators/eller',
  growingTree: 'generators/growing-tree',
  huntAndKill: 'generators/hunt-and-kill',
  hybrid: 'generators/hybrid',
  kruskal: 'generators/kruskal',
  prim: 'generators/prim',
  sidewinder: 'generators/sidewinder',
  tiled: 'generators/tiled',
  wilson: 'generators/wilson',

  loops: 'finishing/loops',
  openings: 'finishing/openings',
  weave: 'finishing/weave',
  puzzle: 'puzzles/make-puzzle',

  astar: 'solvers/cheapest-first',
  astarCosts: 'solvers/cheapest-first',
  astarTooHigh: 'solvers/cheapest-first',
  bfsSearch: 'solvers/bfs',
  bidirectional: 'solvers/bidirectional',
  deadEndFilling: 'solvers/dead-end-filling',
  dfsSearch: 'solvers/dfs',
  dijkstra: 'solvers/cheapest-first',
  greedy: 'solvers/greedy',
  iddfs: 'solvers/iddfs',
  path: 'solvers/lay-thread',
  tremaux: 'solvers/tremaux',
  wallFollower: 'solvers/wall-follower',

  astarStates: 'solvers/states/best-first',
  bfsStates: 'solvers/states/bfs',
  dfsStates: 'solvers/states/dfs',
  greedyStates: 'solvers/states/best-first',
};
