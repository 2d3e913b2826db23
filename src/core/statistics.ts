import { shortestPath } from './distances.ts';
import { slotCount } from './grid/slots.ts';
import type { Maze } from './maze.ts';
import { costOfPath } from './terrain.ts';

/** The texture of a maze in numbers. */
export interface Statistics {
  readonly cells: number;
  /** Cells with one passage. */
  readonly deadEnds: number;
  /** Cells with three passages or more. */
  readonly junctions: number;
  /** The mean number of moves from one dead end or junction to the next. */
  readonly corridorLength: number;
  /** The fewest moves that win, on terrain those of a cheapest path, or null where none do. */
  readonly solutionLength: number | null;
  /** Only on terrain: what that path costs. */
  readonly solutionCost?: number | null;
}

export function statistics(maze: Maze): Statistics {
  const { grid, passages } = maze;
  let [deadEnds, junctions, passageEnds, corridorEnds] = [0, 0, 0, 0];
  for (let cell = 0; cell < grid.size; cell++) {
    const exits = slotCount(passages[cell]);
    if (exits === 1) deadEnds++;
    if (exits > 2) junctions++;
    if (exits !== 2) corridorEnds += exits;
    passageEnds += exits;
  }
  const path = shortestPath(maze);
  return {
    cells: grid.cellCount,
    deadEnds,
    junctions,
    // A maze that is one ring has no corridor end, and counts as one corridor.
    corridorLength: passageEnds / Math.max(2, corridorEnds),
    solutionLength: path && path.length - 1,
    ...(maze.costs && { solutionCost: path && costOfPath(maze, path) }),
  };
}
