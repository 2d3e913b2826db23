// An answer may count the tiles of a maze of cells, or the cells of a maze of tiles.
import { isPlainSquares } from '../core/grid/diagonals.ts';
import { Grid } from '../core/grid/grid.ts';
import { LONGEST_SIDE } from '../core/grid/layout.ts';
import { hasSlot, slotsOf } from '../core/grid/slots.ts';
import { EAST, SOUTH } from '../core/grid/square.ts';
import type { Maze } from '../core/maze.ts';
import { isOnBoard } from '../core/rules/table.ts';
import { squareGrid } from '../formats/read/ends.ts';

export type Unit = 'cells' | 'tiles';

/** A maze as an answer counts it. */
export interface Lattice {
  /** Has no costs. */
  readonly maze: Maze;
  readonly unit: Unit;
  /** A path of this maze, as cells of the one that was given. */
  restore(path: readonly number[]): number[];
  /** The given maze's cell or solid tile where a step from one place to another aims. */
  aim(from: number, to: number): number;
}

export function ownLattice(maze: Maze): Lattice {
  return {
    maze: maze.costs ? { ...maze, costs: undefined } : maze,
    unit: maze.grid.plan.solid ? 'tiles' : 'cells',
    restore: (path) => [...path],
    aim: (_, to) => to,
  };
}

const others = new WeakMap<Maze, Lattice | undefined>();

/** The maze in the unit that is not its own, if it can be counted so. */
export function otherLattice(maze: Maze): Lattice | undefined {
  if (!isPlainSquares(maze.grid) || isOnBoard(maze)) return undefined;
  if (!others.has(maze)) others.set(maze, maze.grid.plan.solid ? asCells(maze) : asTiles(maze));
  return others.get(maze);
}

export function latticeIn(unit: Unit, maze: Maze): Lattice | undefined {
  const own = ownLattice(maze);
  return own.unit === unit ? own : otherLattice(maze);
}

/** The tile in the middle of a cell, in a maze that is `columns` cells wide. */
export function centreTile(cell: number, columns: number): number {
  return (2 * Math.floor(cell / columns) + 1) * (2 * columns + 1) + 2 * (cell % columns) + 1;
}

/** The cell that a tile is the middle of, or the nearest one. */
function nearestCell(tile: number, columns: number, rows: number): number {
  const width = 2 * columns + 1;
  const row = Math.min(rows - 1, Math.floor(tile / width) >> 1);
  return row * columns + Math.min(columns - 1, (tile % width) >> 1);
}

function moved(
  { start, goals, puzzle }: Maze,
  move: (cell: number) => number,
): Pick<Maze, 'start' | 'goals' | 'puzzle'> {
  const pieces = puzzle?.pieces.map((piece) => ({ ...piece, cell: move(piece.cell) })) ?? [];
  return { start: move(start), goals: goals.map(move), puzzle: puzzle && { ...puzzle, pieces } };
}

function asTiles(maze: Maze): Lattice | undefined {
  const { columns, rows } = maze.grid.plan;
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  if (Math.max(width, height) > LONGEST_SIDE) return undefined;
  const mask = new Uint8Array(width * height);
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (!maze.grid.has(cell)) continue;
    const tile = centreTile(cell, columns);
    mask[tile] = 1;
    if (hasSlot(maze.passages[cell], EAST)) mask[tile + 1] = 1;
    if (hasSlot(maze.passages[cell], SOUTH)) mask[tile + width] = 1;
  }
  const grid = squareGrid(width, height, mask);
  const cellOf = (tile: number): number => nearestCell(tile, columns, rows);
  const isCentre = (tile: number): boolean => centreTile(cellOf(tile), columns) === tile;
  return {
    maze: { grid, passages: grid.openField(), ...moved(maze, (cell) => centreTile(cell, columns)) },
    unit: 'tiles',
    restore: (path) =>
      path
        .filter(isCentre)
        .map(cellOf)
        .filter((cell, at, cells) => cell !== cells[at - 1]),
    aim(from, to) {
      const beyond = 2 * to - from;
      return cellOf(grid.layout.distance(from, to) === 1 && isCentre(beyond) ? beyond : to);
    },
  };
}

/** Tiles are cells too where every post is wall, and the ends lie in cells or in gaps of the border. */
function asCells(maze: Maze): Lattice | undefined {
  const { grid: tiles, start, goals, puzzle } = maze;
  const { columns: width, rows: height } = tiles.plan;
  const [columns, rows] = [(width - 1) / 2, (height - 1) / 2];
  if (!Number.isInteger(columns) || !Number.isInteger(rows) || columns * rows < 2) return undefined;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) if (tiles.has(y * width + x)) return undefined;
  }
  const cellOf = (tile: number): number => nearestCell(tile, columns, rows);
  const tileOf = (cell: number): number => centreTile(cell, columns);
  const isCentre = (tile: number): boolean => tileOf(cellOf(tile)) === tile;
  const isGap = (tile: number): boolean =>
    (tile % width) % (width - 1) === 0 || Math.floor(tile / width) % (height - 1) === 0;
  const fits = (end: number): boolean =>
    isCentre(end) || (isGap(end) && tiles.has(tileOf(cellOf(end))));
  if (![start, ...goals].every(fits) || puzzle?.pieces.some(({ cell }) => !isCentre(cell))) {
    return undefined;
  }
  const mask = new Uint8Array(columns * rows).map((_, cell) => Number(tiles.has(tileOf(cell))));
  const grid = new Grid({ shape: 'square', columns, rows, mask });
  const passages = new Uint8Array(grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    for (let slot = EAST; mask[cell] && slot <= SOUTH; slot++) {
      const next = grid.neighbour(cell, slot);
      if (next !== cell && tiles.has((tileOf(cell) + tileOf(next)) / 2)) {
        grid.open(passages, cell, slot);
      }
    }
  }
  return {
    maze: { grid, passages, ...moved(maze, cellOf) },
    unit: 'cells',
    restore(path) {
      const restored = path.length > 0 && !isCentre(start) ? [start] : [];
      const seen = new Uint8Array(grid.size);
      for (const [at, cell] of path.entries()) {
        // After a jump, the way in is from a cell that was visited earlier.
        const doors = slotsOf(passages[cell]).map((slot) => grid.neighbour(cell, slot));
        const from = doors.includes(path[at - 1]) ? path[at - 1] : doors.find((it) => seen[it]);
        if (from !== undefined) restored.push((tileOf(from) + tileOf(cell)) / 2);
        restored.push(tileOf(cell));
        seen[cell] = 1;
      }
      const exit = goals.find((goal) => cellOf(goal) === path.at(-1));
      if (exit !== undefined && !isCentre(exit)) restored.push(exit);
      return restored;
    },
    aim: (from, to) =>
      grid.layout.distance(from, to) === 1 ? (tileOf(from) + tileOf(to)) / 2 : tileOf(to),
  };
}
