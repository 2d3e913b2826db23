import { descend, flood, UNREACHED } from './distances.ts';
import { slotCount, slotsOf } from './grid/slots.ts';
import type { Maze } from './maze.ts';

/** About a second of work: the search for a longer path stops after visiting so many cells. */
const PATIENCE = 12_000_000;

type Walls = Pick<Maze, 'grid' | 'passages'>;

export interface LongestPath {
  /** A shortest path between two cells that lie far apart. */
  readonly path: number[];
  /** True where no two cells lie farther apart. */
  readonly exact: boolean;
}

/** The longest of all shortest paths: in the part of the maze around one cell, or in any part. */
export function findLongestPath(maze: Walls, around?: number, patience = PATIENCE): LongestPath {
  const { grid } = maze;
  const search = new Search(maze, patience);
  if (around !== undefined) search.explore(around);
  else for (let cell = 0; cell < grid.size; cell++) if (grid.has(cell)) search.explore(cell);
  const { distances, order } = flood(maze, [search.end]);
  return { path: descend(maze, distances, order.at(-1)!)!, exact: search.exact };
}

/**
 * A cell's reach is the distance to whatever lies farthest from it. Measuring one cell bounds the
 * reach of all others, which soon rules most of them out (the method of Takes and Kosters).
 */
class Search {
  /** The cell of the greatest reach so far. */
  end = 0;
  exact = true;
  private longest = -1;
  private patience: number;
  private readonly maze: Walls;
  private readonly distances: Int32Array;
  private readonly queue: Int32Array;
  private readonly explored: Uint8Array;

  constructor(maze: Walls, patience: number) {
    const { size } = maze.grid;
    this.maze = maze;
    this.patience = patience;
    this.distances = new Int32Array(size).fill(UNREACHED);
    this.queue = new Int32Array(size);
    this.explored = new Uint8Array(size);
  }

  /** Searches the part of the maze that holds a cell, unless that is done. */
  explore(first: number): void {
    if (this.explored[first]) return;
    const count = this.measure(first);
    const part = this.queue.slice(0, count);
    let passageEnds = 0;
    for (const cell of part) {
      this.explored[cell] = 1;
      passageEnds += slotCount(this.maze.passages[cell]);
    }
    // Without loops, whatever lies farthest from any cell is an end of the longest path.
    this.measure(part[count - 1], part);
    if (passageEnds > 2 * (count - 1)) this.narrowDown(part);
  }

  private narrowDown(part: Int32Array): void {
    const { distances, queue } = this;
    const least = new Int32Array(part.length);
    const most = new Int32Array(part.length).fill(part.length);
    // In turns: a cell that may reach far, and a central one, which bounds the others tightly.
    for (let outer = false; ; outer = !outer) {
      const reach = distances[queue[part.length - 1]];
      let [far, central] = [0, -1];
      for (let at = 0; at < part.length; at++) {
        const distance = distances[part[at]];
        least[at] = Math.max(least[at], distance, reach - distance);
        most[at] = Math.min(most[at], reach + distance);
        if (most[at] > most[far] || most[far] <= this.longest) far = at;
        if (least[at] < most[at] && (central < 0 || least[at] < least[central])) central = at;
      }
      if (most[far] <= this.longest) return;
      if (this.patience < 0) break;
      this.measure(part[outer || central < 0 ? far : central], part);
    }
    this.exact = false;
  }

  /** Floods from a cell, having cleared the `stale` ones. Gives how many cells it reaches. */
  private measure(source: number, stale: Iterable<number> = []): number {
    const { distances, queue } = this;
    const { grid, passages } = this.maze;
    for (const cell of stale) distances[cell] = UNREACHED;
    distances[source] = 0;
    queue[0] = source;
    let count = 1;
    for (let head = 0; head < count; head++) {
      const cell = queue[head];
      for (const slot of slotsOf(passages[cell])) {
        const next = grid.neighbour(cell, slot);
        if (distances[next] !== UNREACHED) continue;
        distances[next] = distances[cell] + 1;
        queue[count++] = next;
      }
    }
    this.patience -= count;
    const reach = distances[queue[count - 1]];
    if (reach > this.longest) [this.longest, this.end] = [reach, source];
    return count;
  }
}
