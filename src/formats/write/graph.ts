import { slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';

const CELLS_PER_CHUNK = 2048;
const PRECISION = 10_000;

type Pair = [number, number];

/** A maze of any shape as plain data, for other programs. */
export interface Graph {
  /** By cell id: its centre as `[x, y]` with y down, or null where the mask leaves it out. */
  readonly cells: (Pair | null)[];
  /** Each passage once, as the ids of its two cells, the lower first. */
  readonly passages: Pair[];
  readonly start: number;
  readonly goals: readonly number[];
  /** The path that was given, if one was. */
  readonly path?: readonly number[] | null;
}

/** Lists the cells and passages of a maze. */
export function toGraph(maze: Maze, path?: readonly number[] | null): Graph {
  const { size } = maze.grid;
  const passages = passagesIn(maze, 0, size);
  return { cells: centresIn(maze, 0, size), passages, ...endsOf(maze, path) };
}

/** `toGraph` as a line of JSON, in pieces: that of a large maze outgrows the longest string. */
export function* graphChunks(maze: Maze, path?: readonly number[] | null): Generator<string> {
  yield '{"cells":[';
  yield* listed(maze, centresIn);
  yield '],"passages":[';
  yield* listed(maze, passagesIn);
  yield `],${JSON.stringify(endsOf(maze, path)).slice(1)}\n`;
}

function* listed(maze: Maze, itemsIn: typeof centresIn): Generator<string> {
  const { size } = maze.grid;
  let separator = '';
  for (let first = 0; first < size; first += CELLS_PER_CHUNK) {
    const items = itemsIn(maze, first, Math.min(size, first + CELLS_PER_CHUNK));
    if (items.length === 0) continue;
    yield separator + JSON.stringify(items).slice(1, -1);
    separator = ',';
  }
}

function centresIn({ grid }: Maze, first: number, end: number): Graph['cells'] {
  const rounded = (value: number): number => Math.round(value * PRECISION) / PRECISION;
  const centres: Graph['cells'] = [];
  for (let cell = first; cell < end; cell++) {
    const { x, y } = grid.layout.centre(cell);
    centres.push(grid.has(cell) ? [rounded(x), rounded(y)] : null);
  }
  return centres;
}

function passagesIn({ grid, passages }: Maze, first: number, end: number): Pair[] {
  const pairs: Pair[] = [];
  for (let cell = first; cell < end; cell++) {
    for (const slot of slotsOf(passages[cell])) {
      const other = grid.neighbour(cell, slot);
      if (other > cell) pairs.push([cell, other]);
    }
  }
  return pairs;
}

function endsOf({ start, goals }: Maze, path: Graph['path']): Omit<Graph, 'cells' | 'passages'> {
  return path === undefined ? { start, goals } : { start, goals, path };
}
