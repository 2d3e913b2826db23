import { onDemand } from './on-demand.ts';

/** The work of Play and Learn. */
export const mazeJobs = {
  generate: onDemand(async () => (await import('./maze/generating.ts')).generate),
  recipeOfDay: onDemand(async () => (await import('../game/daily-maze.ts')).recipeOfDay),
  recipeAtLevel: onDemand(async () => (await import('../game/level-recipes.ts')).recipeAtLevel),
  recordBuilding: onDemand(async () => (await import('./maze/searching.ts')).recordBuilding),
  recordSearch: onDemand(async () => (await import('./maze/searching.ts')).recordSolver),
  recordSolve: onDemand(async () => (await import('./maze/searching.ts')).recordSolve),
  mapDistances: onDemand(async () => (await import('./maze/searching.ts')).mapDistances),
  longestPath: onDemand(async () => (await import('./maze/searching.ts')).longestPath),
  check: onDemand(async () => (await import('./maze/checking.ts')).check),
  hint: onDemand(async () => (await import('./maze/searching.ts')).hintFor),
  review: onDemand(async () => (await import('./maze/searching.ts')).reviewOf),
};

export type MazeJobs = typeof mazeJobs;
