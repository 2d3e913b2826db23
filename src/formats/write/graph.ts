import { slotsOf } from '../../core/grid/slots.ts';
import type { Maze, Puzzle } from '../../core/maze.ts';
import { LETTERS } from '../../core/rules/keys.ts';
import type { Piece } from '../../core/rules/rules.ts';
import type { RulesId } from '../../core/rules/table.ts';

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
  /** Only on terrain. By cell id: what a move into it costs. */
  readonly costs?: number[];
  /** Only a puzzle has rules, and of the pieces only those of its rules. */
  readonly rules?: RulesId;
  /** The cell on which he starts. */
  readonly minotaur?: number;
  /** A key and its doors have the same small letter. */
  readonly keys?: [cell: number, letter: string][];
  readonly doors?: [cell: number, letter: string][];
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

/** A coordinate without the noise of floating point. */
export function rounded(value: number): number {
  return Math.round(value * PRECISION) / PRECISION;
}

function centresIn({ grid }: Maze, first: number, end: number): Graph['cells'] {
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

function endsOf(
  { start, goals, costs, puzzle }: Maze,
  path: Graph['path'],
): Omit<Graph, 'cells' | 'passages'> {
  return {
    start,
    goals,
    ...(costs && { costs: Array.from(costs) }),
    ...(puzzle && piecesOf(puzzle)),
    ...(path !== undefined && { path }),
  };
}

function piecesOf({ rules, pieces }: Puzzle): Pick<Graph, 'rules' | 'minotaur' | 'keys' | 'doors'> {
  const lettered = (wanted: Piece['kind']): Graph['keys'] =>
    pieces.filter(({ kind }) => kind === wanted).map(({ cell, pair }) => [cell, LETTERS[pair]]);
  if (rules === 'keys') return { rules, keys: lettered('key'), doors: lettered('door') };
  return rules === 'minotaur' ? { rules, minotaur: pieces[0].cell } : { rules };
}
