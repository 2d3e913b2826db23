import { NO_CELL } from '../grid/layout.ts';
import type { Maze } from '../maze.ts';
import { readOption } from '../options.ts';
import { solverOption, type SolveOptions } from '../solve.ts';
import { estimator } from '../solvers/estimate.ts';
import { solvers } from '../solvers/table.ts';
import { readTuning } from '../solvers/tuning.ts';
import { costOfMove } from '../terrain.ts';
import { Mark } from './board.ts';
import type { Cursor } from './cursor.ts';

/** What a search knows of a cell that it has reached. */
export interface Scores {
  /** The cell that it was reached from, or `NO_CELL` where the search began. */
  readonly parent: number;
  /** The moves of the way by which it was reached, and their cost. */
  readonly moves: number;
  readonly g: number;
  /** For a solver that estimates: the cost still to go, times any weight. A* goes by `g + h`. */
  readonly h?: number;
}

/**
 * Reads scores off the replay of a search with these options, wherever its cursor stands. They are
 * summed along the links, and each sum is kept until the cursor moves. Under rules there are none.
 */
export function scorer(
  maze: Maze,
  options: Omit<SolveOptions, 'from'>,
  cursor: Cursor,
): (cell: number) => Scores | undefined {
  const { grid } = maze;
  const { board } = cursor;
  const goals = options.to === undefined ? maze.goals : [options.to];
  const { estimates } = solvers[readOption('solver', solverOption, options.solver)];
  const tuning = readTuning(options);
  const weight = estimates === 'weighted' ? tuning.weight : 1;
  const estimate = estimates && estimator(grid, goals, tuning.heuristic);
  const moves = new Int32Array(grid.size);
  const paid = new Float64Array(grid.size);
  /** By cell: 1 + the position at which it was last summed. */
  const summedAt = new Int32Array(grid.size);

  const sum = (last: number): void => {
    const now = cursor.position + 1;
    const unsummed: number[] = [];
    for (let cell = last; cell !== NO_CELL && summedAt[cell] !== now; cell = board.parent(cell)) {
      summedAt[cell] = now;
      unsummed.push(cell);
    }
    for (const cell of unsummed.reverse()) {
      const parent = board.parent(cell);
      moves[cell] = parent === NO_CELL ? 0 : moves[parent] + 1;
      paid[cell] = parent === NO_CELL ? 0 : paid[parent] + costOfMove(maze, cell, board.link(cell));
    }
  };
  return (cell) => {
    const mark = board.mark(cell);
    if (maze.puzzle || mark === Mark.None || mark === Mark.Filled) return undefined;
    sum(cell);
    const scores = { parent: board.parent(cell), moves: moves[cell], g: paid[cell] };
    return estimate ? { ...scores, h: weight * estimate(cell) } : scores;
  };
}
