import { say } from '../messages/phrase.ts';
import { InputError } from './errors.ts';
import { isDiagonal, linkTo } from './grid/diagonals.ts';
import type { Grid } from './grid/grid.ts';
import type { Maze } from './maze.ts';

/** The kinds of ground that recipes and the brush lay, with their costs. Open ground costs 1. */
export const TERRAINS = { forest: 3, swamp: 8 } as const;

export type TerrainId = keyof typeof TERRAINS;

export const MOST_COST = 65_535;

export function isCost(cost: unknown): cost is number {
  return Number.isInteger(cost) && (cost as number) >= 1 && (cost as number) <= MOST_COST;
}

/** Costs as a part of a maze, which has none where every cell costs 1. */
export function terrainOf(costs: Uint16Array | undefined): Pick<Maze, 'costs'> {
  for (let cell = 0; costs && cell < costs.length; cell++) if (costs[cell] > 1) return { costs };
  return {};
}

/** What a move along a link into a cell costs. */
export function costOfMove({ costs }: Pick<Maze, 'costs'>, cell: number, link: number): number {
  return (costs?.[cell] ?? 1) * (isDiagonal(link) ? Math.SQRT2 : 1);
}

/** What a path costs: each move pays for the cell that it enters. */
export function costOfPath(maze: Maze, path: ArrayLike<number>, diagonal = false): number {
  const { grid, costs } = maze;
  if (!costs && !diagonal) return Math.max(0, path.length - 1);
  // Summed apart, so that paths of equal cost give the very same number.
  let [straight, slanting] = [0, 0];
  for (let at = 1; at < path.length; at++) {
    const cost = costs?.[path[at]] ?? 1;
    if (diagonal && isDiagonal(linkTo(grid, path[at], path[at - 1]))) slanting += cost;
    else straight += cost;
  }
  return straight + slanting * Math.SQRT2;
}

/** Costs are read through once, or that would take longer than a short search. */
const sound = new WeakSet<Uint16Array>();

/**
 * Checks the costs of a maze that came from outside, if it has any.
 * @throws InputError that names the fault.
 */
export function checkCosts(grid: Grid, { costs, puzzle }: Pick<Maze, 'costs' | 'puzzle'>): void {
  if (costs === undefined) return;
  if (
    !(costs instanceof Uint16Array) ||
    costs.length !== grid.size ||
    (!sound.has(costs) && costs.includes(0))
  ) {
    throw new InputError(say.terrain.badCosts(grid.size, MOST_COST));
  }
  sound.add(costs);
  if (puzzle) throw new InputError(say.terrain.underRules());
}
