import { grouped } from '../messages/numbers.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';
import { InputError } from './errors.ts';
import { NO_CELL } from './grid/layout.ts';
import type { Maze } from './maze.ts';
import { choice, idsOf, readOption } from './options.ts';
import { Random } from './random.ts';
import { pathOf } from './rules/lines.ts';
import { lineTo, NO_NODE, StateTree } from './rules/state-tree.ts';
import { checkPuzzle, rulesOf } from './rules/table.ts';
import type { StateSolver } from './solvers/states/state-solver.ts';
import type { Solution, Solver } from './solvers/solver.ts';
import { solvers, type SolverId } from './solvers/table.ts';
import { readTuning, tuningRefusal, type Tuning, type TuningInput } from './solvers/tuning.ts';
import { costOfPath } from './terrain.ts';
import type { Tracer } from './trace/script.ts';

export const solverOption = choice<SolverId>(idsOf(solvers));

export interface SolveOptions extends Partial<Tuning> {
  /** A solver's id. Defaults to `dfs`. */
  readonly solver?: SolverId | (string & {});
  /** A cell to start from, in place of the maze's start. */
  readonly from?: number;
  /** A cell to reach, in place of the maze's goals. */
  readonly to?: number;
}

/** The solver for one who names none: one that heeds the costs and the tuning, or else the `plain` one. */
export function suitedSolver(
  { costs }: Maze,
  { heuristic, weight, diagonal }: TuningInput,
  plain: SolverId,
): SolverId {
  if (heuristic !== undefined || weight !== undefined) return 'astar';
  return costs || diagonal ? 'dijkstra' : plain;
}

/** Why a solver will not take on a maze, if it will not. */
export function solverRefusal(
  id: SolverId,
  maze: Maze,
  input: TuningInput = {},
): Phrase | undefined {
  const {
    grid: { cellCount },
    puzzle,
  } = maze;
  const { mostCells = Infinity, overStates, diagonals, estimates } = solvers[id];
  // A solver that does not estimate has no use for a heuristic, and no quarrel with one.
  const tuning = readTuning(estimates ? input : { diagonal: input.diagonal });
  const misfit = tuningRefusal(maze, tuning);
  if (misfit) return misfit;
  if (tuning.diagonal && !diagonals) {
    return say.terrain.noDiagonals(
      id,
      idsOf(solvers).filter((each) => solvers[each].diagonals),
    );
  }
  if (puzzle) return overStates ? undefined : say.underRules[id as keyof Words['underRules']]();
  if (cellCount <= mostCells) return undefined;
  return say.search.tooManyCells(id, grouped(mostCells), grouped(cellCount));
}

/** Searches a maze, telling `trace` of each step. */
export function solveMaze(maze: Maze, options: SolveOptions = {}, trace?: Tracer): Solution {
  const id = readOption('solver', solverOption, options.solver);
  const reason = solverRefusal(id, maze, readTuning(options));
  if (reason) throw new InputError(reason);
  return runSolver(solvers[id], maze, options, trace);
}

/** As `solveMaze`, with a solver that takes the maze on. */
export function runSolver(
  solver: Solver,
  maze: Maze,
  options: Omit<SolveOptions, 'solver'>,
  trace?: Tracer,
): Solution {
  const { grid, passages, costs } = maze;
  const start = options.from ?? maze.start;
  const goalSet = new Set(options.to === undefined ? maze.goals : [options.to]);
  const goals = [...goalSet];
  const isCell = (cell: number): boolean => Number.isInteger(cell) && grid.has(cell);
  if (!isCell(start)) throw new InputError(say.search.badStart());
  if (!goals.every(isCell)) throw new InputError(say.search.badGoal());

  if (maze.puzzle) {
    if (maze.puzzle.pieces.some(({ cell }) => cell === start)) {
      throw new InputError(say.puzzles.startOnPiece());
    }
    const moved = { ...maze, start, goals };
    checkPuzzle(moved);
    return searchStates(moved, solver.overStates!, undefined, trace);
  }

  // The usual single goal is quicker to compare than to look up.
  const only = goals.length === 1 ? goals[0] : NO_CELL;
  const isGoal = (cell: number): boolean => (only === NO_CELL ? goalSet.has(cell) : cell === only);
  const random = new Random(maze.recipe?.seed ?? '', 'solver');
  trace?.begin(grid, passages);
  const { heuristic, weight, diagonal } = readTuning(options);
  const search = {
    grid,
    passages,
    costs,
    start,
    goals,
    isGoal,
    random,
    trace,
    heuristic,
    weight,
    diagonal,
  };
  const { path, visited, peak, gaveUp } = solver.search(search);
  const solution = { path, visited, peak, cost: path && costOfPath(maze, path, diagonal) };
  return gaveUp ? { ...solution, gaveUp } : solution;
}

/** Searches the states of a puzzle, from its start or another state. */
export function searchStates(
  maze: Maze,
  solver: StateSolver,
  from?: number,
  trace?: Tracer,
): Solution {
  const rules = rulesOf(maze);
  const tree = new StateTree();
  const random = new Random(maze.recipe?.seed ?? '', 'solver');
  tree.add(from ?? rules.start, NO_NODE);
  trace?.begin(maze.grid, maze.passages);
  const { node, peak } = solver.search({ rules, tree, random, trace });
  if (trace) {
    const [states, parents] = [tree.states.slice(0, tree.size), tree.parents.slice(0, tree.size)];
    trace.nameNodes({ states, parents, cells: parents.map((_, at) => rules.cellOf(states[at])) });
  }
  const path = node === NO_NODE ? null : pathOf(rules, lineTo(tree, node));
  return { path, visited: tree.size, peak, cost: path && path.length - 1 };
}
