import { InputError } from '../../core/errors.ts';
import { follow, linkBack, linkTo, openLinks } from '../../core/grid/diagonals.ts';
import { firstOf, hasAny, hasSlot, NO_SLOT, restOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { runSolver, type SolveOptions } from '../../core/solve.ts';
import { estimator } from '../../core/solvers/estimate.ts';
import { layThread } from '../../core/solvers/lay-thread.ts';
import { SearchTree } from '../../core/solvers/search-tree.ts';
import type { Outcome, Search, Solution } from '../../core/solvers/solver.ts';
import { readTuning, tuningRefusal } from '../../core/solvers/tuning.ts';
import { costOfMove } from '../../core/terrain.ts';
import { Mark } from '../../core/trace/board.ts';
import { defineScript, type Tracer } from '../../core/trace/script.ts';
import { say } from '../../messages/phrase.ts';
import { checkCell, quoted } from '../arguments.ts';
import { Workbench, type Tools } from './tools.ts';

export interface SolverTools extends Tools {
  readonly start: number;
  readonly goals: number[];
  readonly isGoal: (cell: number) => boolean;
  /** The cells that one move leads to, clockwise; with `diagonal`, then those across its corners. */
  readonly neighbours: (cell: number) => number[];
  /** Marks a cell as reached `from` a neighbour. False, with no effect, where it had its mark already. */
  readonly visit: (cell: number, from?: number | null) => boolean;
  /** The cells up to a visited one, by where each was reached from. */
  readonly pathTo: (cell: number) => number[];
  /** What the move to a neighbour costs. */
  readonly cost: (from: number, to: number) => number;
  /** The heuristic's guess at the cost from a cell to the nearest goal, times its weight. */
  readonly estimate: (cell: number) => number;
}

/** Returns the cells from the start to a goal, or null where there is no path. */
export type OwnSolver = (tools: SolverTools) => readonly number[] | null;

const { script, line } = defineScript(
  { id: 'ownSolver' },
  { visit: { mark: Mark.Visited, link: true } },
);

export function solveOwn(
  algorithm: OwnSolver,
  maze: Maze,
  options: Omit<SolveOptions, 'solver'>,
  trace?: Tracer,
): Solution {
  const reason = maze.puzzle
    ? say.ownAlgorithm.underRules()
    : tuningRefusal(maze, readTuning(options));
  if (reason) throw new InputError(reason);
  const search = (task: Search): Outcome => searchWith(algorithm, task);
  return runSolver({ script, mindsCosts: true, search }, maze, options, trace);
}

function searchWith(algorithm: OwnSolver, search: Search): Outcome {
  const { grid, start, goals, isGoal, heuristic, weight, random, trace } = search;
  const bench = new Workbench(grid, random);
  const tree = new SearchTree(search);
  const estimate = estimator(grid, goals, heuristic);
  trace?.phase(script);
  const path = bench.run(algorithm, {
    start,
    goals: [...goals],
    isGoal: (cell: number) => isGoal(bench.cell('isGoal', cell)),
    neighbours: (cell: number) => neighboursOf(search, bench.cell('neighbours', cell)),
    visit(cell: number, from?: number | null) {
      if (!bench.mark(cell)) return false;
      const link =
        from === undefined || from === null
          ? NO_SLOT
          : wayBack(search, cell, bench.visitedCell('from', from));
      tree.attach(cell, link);
      trace?.step(line.visit, cell, link);
      return true;
    },
    pathTo: (cell: number) => tree.pathTo(bench.visitedCell('pathTo', cell)),
    cost: (from: number, to: number) =>
      costOfMove(search, to, wayBack(search, bench.cell('cost', to), bench.cell('cost', from))),
    estimate: (cell: number) => weight * estimate(bench.cell('estimate', cell)),
  });
  const effort = { visited: bench.visited, peak: 0 };
  if (path === null) return { path, ...effort };
  checkSolves(search, path);
  return { path: layThread(search, [...path]), ...effort };
}

function linksOf({ grid, passages, diagonal }: Search, cell: number): number {
  return diagonal ? openLinks(grid, passages, cell) : passages[cell];
}

function neighboursOf(search: Search, cell: number): number[] {
  const cells: number[] = [];
  for (let links = linksOf(search, cell); hasAny(links); links = restOf(links)) {
    cells.push(follow(search.grid, cell, firstOf(links)));
  }
  return cells;
}

/** The link that undoes a move, which must be a legal one. */
function wayBack(search: Search, cell: number, from: number): number {
  const link = linkTo(search.grid, from, cell);
  if (hasSlot(linksOf(search, from), link)) return linkBack(search.grid, from, link);
  throw new InputError(say.ownAlgorithm.noPassage(cell, from));
}

function checkSolves(search: Search, path: readonly number[]): void {
  if (!Array.isArray(path)) throw new InputError(say.ownAlgorithm.noPath(quoted(path)));
  if (path[0] !== search.start) throw new InputError(say.ownAlgorithm.wrongStart(search.start));
  for (let at = 1; at < path.length; at++) {
    checkCell(search, 'path', path[at]);
    wayBack(search, path[at], path[at - 1]);
  }
  if (!search.isGoal(path.at(-1))) throw new InputError(say.ownAlgorithm.wrongEnd(path.at(-1)));
}
