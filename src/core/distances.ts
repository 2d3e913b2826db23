import { firstOf, hasAny, restOf, slotsOf } from './grid/slots.ts';
import type { Maze } from './maze.ts';
import { pathOf, shortestLine } from './rules/lines.ts';
import { rulesOf } from './rules/table.ts';
import { Heap } from './collections/heap.ts';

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
    for (let ways = passages[cell]; hasAny(ways); ways = restOf(ways)) {
      const next = grid.neighbour(cell, firstOf(ways));
      if (distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      order[reached++] = next;
    }
  }
  return { distances, order: order.subarray(0, reached) };
}

/** By cell: the least cost of a way, which without terrain is its moves, or `UNREACHED`. */
export type LeastCosts = Int32Array | Float64Array;

/** The least cost `from` the sources to each cell, or `to` them. A move pays where it arrives, so the two differ. */
export function leastCosts(maze: Maze, way: 'from' | 'to', sources: readonly number[]): LeastCosts {
  const { grid, passages, costs } = maze;
  if (!costs) return flood(maze, sources).distances;
  const least = new Float64Array(grid.size).fill(UNREACHED);
  const heap = new Heap(grid.size);
  const reach = (cell: number, cost: number): void => {
    if (least[cell] !== UNREACHED && least[cell] <= cost) return;
    least[cell] = cost;
    heap.push(cell, cost);
  };
  for (const source of sources) reach(source, 0);
  while (heap.size > 0) {
    const cell = heap.pop();
    for (const slot of slotsOf(passages[cell])) {
      const next = grid.neighbour(cell, slot);
      reach(next, least[cell] + costs[way === 'from' ? next : cell]);
    }
  }
  return least;
}

/** A best path from a cell to where `distances` are 0, or null. Pass the `costs` that they were measured by. */
export function descend(
  { grid, passages }: Walls,
  distances: LeastCosts,
  from: number,
  costs?: Uint16Array,
): number[] | null {
  if (distances[from] === UNREACHED) return null;
  const path = [from];
  for (let cell = from; distances[cell] > 0; path.push(cell)) {
    const here = cell;
    for (const slot of slotsOf(passages[here])) {
      const next = grid.neighbour(here, slot);
      if (distances[next] + (costs?.[next] ?? 1) !== distances[here]) continue;
      cell = next;
      break;
    }
  }
  return path;
}

/** The states of a shortest way to win, on terrain a cheapest, or null where there is none. Without rules they are cells. */
export function shortestWin(maze: Maze, from = rulesOf(maze).start): number[] | null {
  if (maze.puzzle) return shortestLine(rulesOf(maze), from);
  return descend(maze, leastCosts(maze, 'to', maze.goals), from, maze.costs);
}

/** The start, then the player's cell after each move of that way, or null. */
export function shortestPath(maze: Maze): number[] | null {
  const line = shortestWin(maze);
  return line && maze.puzzle ? pathOf(rulesOf(maze), line) : line;
}

export function fewestMoves(maze: Maze): number | null {
  const line = shortestWin(maze);
  return line && line.length - 1;
}
