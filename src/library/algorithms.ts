import { InputError } from '../core/errors.ts';
import { generateMaze } from '../core/generate.ts';
import { cellAtPlace } from '../core/grid/places.ts';
import type { Maze } from '../core/maze.ts';
import { readNewRecipe } from '../core/new-recipe.ts';
import { recipeNames, type Recipe, type RecipeInput } from '../core/recipe.ts';
import { solveMaze, suitedSolver, type SolveOptions as CellOptions } from '../core/solve.ts';
import type * as core from '../core/solvers/solver.ts';
import type { Tracer } from '../core/trace/script.ts';
import { freshSeed } from '../fresh-seed.ts';
import { say } from '../messages/phrase.ts';
import {
  checkCell,
  checkMaze,
  checkNames,
  checkSettings,
  checkSwitch,
  quoted,
} from './arguments.ts';
import { inEnglish } from './basic-english.ts';
import { generateOwn, type OwnGenerator } from './own/generator.ts';
import { solveOwn, type OwnSolver } from './own/solver.ts';

const SOLVE_TITLE = say.library.solverOptions();
const SOLVE_NAMES = ['solver', 'from', 'to', 'heuristic', 'weight', 'diagonal'];

export interface GenerateOptions extends Omit<RecipeInput, 'algo'> {
  /** A generator's id, or a function of your own. */
  readonly algo?: RecipeInput['algo'] | OwnGenerator;
}

export interface SolveOptions extends Omit<CellOptions, 'solver' | 'from' | 'to'> {
  /** A solver's id, or a function of your own. By default `dfs`; with costs or diagonals `dijkstra`; with a heuristic or a weight `astar`. */
  readonly solver?: CellOptions['solver'] | OwnSolver;
  /** Where to start, in place of the maze's start: a cell id, or `[column, row]`. */
  readonly from?: number | readonly number[];
  /** What to reach, in place of the maze's goals: a cell id, or `[column, row]`. */
  readonly to?: number | readonly number[];
}

export interface Solution extends Omit<core.Solution, 'gaveUp'> {
  /** Why the solver stopped without a path although there may be one. */
  readonly gaveUp?: string;
}

/**
 * Makes the maze of a recipe: the same one everywhere, and in every release. Without a seed it
 * picks one, which `maze.recipe.seed` then holds.
 *
 * @example generate({ seed: 'fox', size: '30x20', algo: 'prim' })
 * @throws InputError that names the bad part of the recipe.
 */
export function generate(recipe: GenerateOptions = {}): Maze {
  return build(recipe);
}

/**
 * Searches a maze for a path from its start to a goal. The maze is not changed.
 *
 * @example solve(maze, { solver: 'bfs' }).path
 * @throws InputError for a bad option, a maze too large for the solver, or a solver that cannot
 * work under the maze's rules.
 */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  return search(maze, options);
}

export function build(options: GenerateOptions, trace?: Tracer): Maze {
  checkNames(say.library.recipe(), options, recipeNames);
  const { algo, ...settings } = options;
  if (typeof algo === 'function') return generateOwn(algo, checkedRecipe(settings), trace);
  return generateMaze(checkedRecipe({ ...settings, algo }), trace);
}

function checkedRecipe(input: RecipeInput): Recipe {
  checkSettings(input);
  return readNewRecipe({ ...input, seed: input.seed ?? freshSeed() });
}

export function search(maze: Maze, options: SolveOptions, trace?: Tracer): Solution {
  checkMaze(maze);
  checkNames(SOLVE_TITLE, options, SOLVE_NAMES);
  checkSwitch('diagonal', options.diagonal);
  const solver = options.solver ?? suitedSolver(maze, options, 'dfs');
  const from = checkedEnd(maze, 'from', options.from);
  const to = checkedEnd(maze, 'to', options.to);
  // Named one by one, because spreading objects costs as much as a short search does.
  const { heuristic, weight, diagonal } = options;
  const solution =
    typeof solver === 'function'
      ? solveOwn(solver, maze, { from, to, heuristic, weight, diagonal }, trace)
      : solveMaze(maze, { solver, from, to, heuristic, weight, diagonal }, trace);
  return solution.gaveUp
    ? { ...solution, gaveUp: inEnglish(solution.gaveUp) }
    : (solution as Solution);
}

function checkedEnd(maze: Maze, name: string, end: SolveOptions['from']): number | undefined {
  if (typeof end === 'object') {
    if (Array.isArray(end) && end.length === 2 && end.every(Number.isInteger))
      return cellAtPlace(maze.grid, name, [end[0], end[1]]);
    throw new InputError(say.places.badPlace(name, quoted(end)));
  }
  if (end !== undefined) checkCell(maze, name, end as number);
  return end as number | undefined;
}
