import { descend, leastCosts, shortestWin, type LeastCosts } from '../core/distances.ts';
import type { Maze } from '../core/maze.ts';
import { solveMaze } from '../core/solve.ts';
import { Run, type Move } from './run.ts';

const RIVALS = ['dfs', 'bfs', 'astar'] as const;

/** From a move that leads no nearer to the goal, until the player is as near as before. */
interface WrongTurn {
  /** Where the player turned off. */
  readonly at: number;
  /** The other cells walked meanwhile, each once, in the order of their first visit. */
  readonly cells: number[];
  /** On terrain, the cost that it added. */
  readonly movesLost: number;
}

export interface Review {
  /** The start, then the cell after each move. */
  readonly route: readonly number[];
  /** The states of a shortest way, which without rules are its cells. */
  readonly shortest: number[];
  /** Absent where the route is a shortest one. */
  readonly costliest?: WrongTurn;
  /** How many different cells, or under rules states, the player stood in. */
  readonly explored: number;
  readonly rivals: { readonly solver: (typeof RIVALS)[number]; readonly explored: number }[];
}

/** Looks back on the moves that won a maze. */
export function review(maze: Maze, moves: readonly Move[]): Review {
  const { route, line } = new Run(maze, moves);
  const explored = new Set(line).size;
  const rivals = RIVALS.map((solver) => ({
    solver,
    explored: solveMaze(maze, { solver }).visited,
  }));
  if (maze.puzzle) return { route, shortest: shortestWin(maze) ?? [], explored, rivals };
  const distances = leastCosts(maze, 'to', maze.goals);
  const shortest = descend(maze, distances, maze.start, maze.costs) ?? [];
  return { route, shortest, costliest: costliestTurn(maze, route, distances), explored, rivals };
}

function costliestTurn(
  { costs }: Maze,
  route: readonly number[],
  distances: LeastCosts,
): WrongTurn | undefined {
  let worst = { began: 0, ended: 0, movesLost: 0 };
  for (let began = 0, spent = 0, step = 1; step < route.length; step++) {
    spent += costs?.[route[step]] ?? 1;
    const gain = distances[route[began]] - distances[route[step]];
    if (gain < 0) continue;
    const movesLost = spent - gain;
    // A last move that gains is no part of the mistake, unless it is into dear ground.
    const ended = gain >= (costs?.[route[step]] ?? 1) ? step - 1 : step;
    if (movesLost > worst.movesLost) worst = { began, ended, movesLost };
    began = step;
    spent = 0;
  }
  const { began, ended, movesLost } = worst;
  if (movesLost === 0) return undefined;
  const [at, ...cells] = new Set(route.slice(began, ended + 1));
  return { at, cells, movesLost };
}
