import { InputError } from '../core/errors.ts';
import { latticeOf } from '../core/grid/places.ts';
import type { Maze } from '../core/maze.ts';
import { isCost, MOST_COST } from '../core/terrain.ts';
import { checkSize, placeEnds } from '../formats/read/ends.ts';
import { readCostTiles } from '../formats/read/tiles.ts';
import { costRows, wallSegments, type Segment } from '../formats/write/arrays.ts';
import { rounded } from '../formats/write/graph.ts';
import { say } from '../messages/phrase.ts';
import { checkCell, checkMaze, checkNames, checkSwitch, quoted } from './arguments.ts';

export interface GridOptions<Value> {
  /**
   * What a move into a tile costs: a whole number up to 65,535, and 0 or `Infinity` for a wall. By
   * default 0, `'0'` and `false` are floor, and 1, `'1'` and `true` are walls.
   */
  readonly cost?: (value: Value, column: number, row: number) => number;
}

/**
 * A maze of tiles from rows of any values. Its ends are those of a file that marks none.
 *
 * @example fromGrid([[1, 8], [0, 1]], { cost: (value) => value })
 * @throws InputError that names the bad row or tile.
 */
export function fromGrid<Value>(
  rows: ArrayLike<ArrayLike<Value>>,
  options: GridOptions<Value> = {},
): Maze {
  checkNames(say.arrays.options(), options, ['cost']);
  const { cost = floorOrWall } = options;
  if (typeof cost !== 'function') throw new InputError(say.arrays.notAFunction());
  const columns = typeof rows === 'string' ? NaN : rows?.[0]?.length;
  if (!Number.isInteger(columns) || !Number.isInteger(rows.length))
    throw new InputError(say.arrays.notRows());
  checkSize(columns, rows.length);
  const costs = new Uint16Array(columns * rows.length);
  for (let row = 0; row < rows.length; row++) {
    const values = rows[row];
    if (values?.length !== columns) throw new InputError(say.arrays.ragged(row, columns));
    for (let column = 0; column < columns; column++) {
      const price = cost(values[column], column, row);
      if (isCost(price)) costs[row * columns + column] = price;
      else if (price !== 0 && price !== Infinity) {
        throw new InputError(say.arrays.badCost(column, row, MOST_COST, quoted(price)));
      }
    }
  }
  const reading = readCostTiles(columns, costs);
  const { grid, passages } = reading;
  const { start, goals } = placeEnds(reading);
  return { grid, passages, start, goals, ...(reading.costs && { costs }) };
}

/** Any other value could be a wall or a cost, and a guess would give a wrong path without a word. */
function floorOrWall(value: unknown, column: number, row: number): number {
  if (value === 0 || value === false || value === '0') return 1;
  if (value === 1 || value === true || value === '1') return 0;
  throw new InputError(say.arrays.needsCost(column, row, quoted(value)));
}

/**
 * Rows of tiles: 1 for a wall and 0 for floor or, with `costs`, each tile's cost and 0 for a wall.
 * A maze with walls between its cells gives (2w+1)×(2h+1) tiles.
 * @throws InputError unless the cells are square and free of crossings.
 */
export function toGrid(maze: Maze, options: { readonly costs?: boolean } = {}): number[][] {
  checkMaze(maze);
  checkNames(say.arrays.options(), options, ['costs']);
  checkSwitch('costs', options.costs);
  const rows = costRows(maze);
  if (options.costs) return rows;
  for (const row of rows) row.forEach((cost, column) => (row[column] = cost === 0 ? 1 : 0));
  return rows;
}

/** The walls of a maze of any shape as straight segments, in the units of `centreOf`. */
export function toWalls(maze: Maze): Segment[] {
  checkMaze(maze);
  return wallSegments(maze);
}

/** The centre of a cell of any shape, with y down. Neighbours lie about 1 apart. */
export function centreOf(maze: Maze, cell: number): [x: number, y: number] {
  checkCell(maze, 'centreOf', cell);
  const { x, y } = maze.grid.layout.centre(cell);
  return [rounded(x), rounded(y)];
}

/** The column and row of a cell, on any shape but a circle. */
export function placeOf(maze: Maze, cell: number): [column: number, row: number] {
  checkCell(maze, 'placeOf', cell);
  const { columns } = latticeOf(maze.grid, 'placeOf');
  return [cell % columns, Math.floor(cell / columns)];
}
