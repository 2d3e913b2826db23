import { slotsOf } from './grid/slots.ts';
import type { Maze } from './maze.ts';
import { pathOf, shortestLine } from './rules/lines.ts';
import { rulesOf } from './rules/table.ts';

export const UNREACHED = -1;

export interface Flood {
  /** By cell: the fewest moves from the nearest source, or `UNREACHED`. */
  readonly distances: Int32Array;
  /** The cells that were reached, nearest first. */
  readonly order: Int32Array;
}

type Walls = Pick<Maze, 'grid' | 'passages'>;

/** Measures the distance from the sources to every cell. */
export function flood({ grid, passages }: Walls, sources: readonly number[]): Flood {
  const distances = new Int32Array(grid.size).fill(UNREACHED);
  const order = new Int32Array(grid.cellCount);
  let reached = 0;
  for (const source of new Set(sources)) {
    distances[source] = 0;
    order[reached++] = source;
  }
  for (let head = 0; head < reached; head++) {
    const cell = order[head];
    for (const slot of slotsOf(passages[cell])) {
      const next = grid.neighbour(cell, slot);
      if (distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      order[reached++] = next;
    }
  }
  return { distances, order: order.subarray(0, reached) };
}

/** A shortest path from a cell to the nearest source of a flood, or null where there is none. */
export function descend(
  { grid, passages }: Walls,
  distances: Int32Array,
  from: number,
): number[] | null {
  if (distances[from] === UNREACHED) return null;
  const path = [from];
  for (let cell = from; distances[cell] > 0; path.push(cell)) {
    const here = cell;
    for (const slot of slotsOf(passages[here])) {
      const next = grid.neighbour(here, slot);
      if (distances[next] < distances[cell]) cell = next;
    }
  }
  return path;
}

/** The states of a shortest way to win, or null where there is none. Without rules they are cells. */
export function shortestWin(maze: Maze, from = rulesOf(maze).start): number[] | null {
  if (maze.puzzle) return shortestLine(rulesOf(maze), from);
  return descend(maze, flood(maze, maze.goals).distances, from);
}

/** The start, then the player's cell after each of the fewest moves that win, or null. */
export function shortestPath(maze: Maze): number[] | null {
  const line = shortestWin(maze);
  return line && maze.puzzle ? pathOf(rulesOf(maze), line) : line;
}

export function fewestMoves(maze: Maze): number | null {
  const line = shortestWin(maze);
  return line && line.length - 1;
}
