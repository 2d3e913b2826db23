// Reads the path that is drawn on a sheet.
import { InputError } from '../../core/errors.ts';
import { isPlainSquares } from '../../core/grid/diagonals.ts';
import type { Maze } from '../../core/maze.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { bestOf, type Outcome } from '../follow.ts';
import { centreTile, latticeIn, type Lattice } from '../lattices.ts';
import { placeName, type Route } from '../route.ts';
import { findSheet, WALL, type Sheet } from './sheet.ts';
import { findField, findTable } from './table.ts';
import { traceMarks } from './tracing.ts';

const { problems, read } = say.checking;

/** The signs for floor, likeliest first. */
const FLOORS = ' 0.·░□⬜_-';
const ARROWS = '↑→↓←^>v<V─│┌┐└┘╭╮╯╰-|+/\\UDLR';
/** Where there are two kinds of mark, these are the dead ends. */
const LESSER = 'oOxX.·';
const MOST_SIGNS = 4;

export interface Drawing {
  /** The answer without it. */
  readonly rest: string;
  /** Whether one of some signs stands on its floor. */
  readonly holds: (signs: string) => boolean;
  /** Gives nothing where the maze is only printed back, with no path in it. */
  readonly follow: () => Outcome | undefined;
}

export function findDrawing(maze: Maze, answer: string): Drawing | undefined {
  if (!isPlainSquares(maze.grid) || !/[\n\r]/.test(answer)) return undefined;
  const plain = maze.puzzle ? { ...maze, puzzle: undefined } : maze;
  const tiles = latticeIn('tiles', plain);
  if (!tiles) return undefined;
  const { grid } = maze;
  const has = (x: number, y: number): boolean =>
    x >= 0 && x < grid.plan.columns && grid.has(y * grid.plan.columns + x);
  // Round a maze of cells, a drawing may leave out posts and open gaps.
  const matters = (x: number, y: number): boolean =>
    grid.plan.solid ||
    ((x % 2 === 1 || y % 2 === 1) && has((x - 1) >> 1, (y - 1) >> 1) && has(x >> 1, y >> 1));
  const found =
    findField(answer, tiles.maze) ??
    (maze.costs && findTable(answer, tiles.maze.grid)) ??
    findSheet(answer, tiles.maze.grid, matters);
  if (!found) return undefined;
  const { sheet, rows, rest } = found;
  const follow = (): Outcome | undefined => {
    if (!sheet) {
      const problem = problems.otherMaze(rows, tiles.maze.grid.plan.rows);
      return bestOf([flawed(tiles, problem, tiles.maze.start)]);
    }
    const outcome = bestOf(routesOn(plain, tiles, sheet, matters));
    if (outcome && maze.puzzle) throw new InputError(say.checking.needsOrder());
    return outcome;
  };
  const holds = (signs: string): boolean => {
    const { grid: floor, passages } = tiles.maze;
    const { columns } = floor.plan;
    const isMarked = (_: number, tile: number): boolean =>
      floor.has(tile) && signs.includes(sheet!.signAt(tile % columns, Math.floor(tile / columns)));
    return sheet !== undefined && passages.some(isMarked);
  };
  return { rest, holds, follow };
}

function flawed(lattice: Lattice, problem: Phrase, cell: number): Route {
  const flaw = { problem, cell };
  return { lattice, cells: [lattice.maze.start], name: String, notes: [], flaw };
}

function* routesOn(
  maze: Maze,
  tiles: Lattice,
  sheet: Sheet,
  matters: (x: number, y: number) => boolean,
): Generator<Route> {
  const { grid, start, goals } = tiles.maze;
  const { columns, rows } = grid.plan;
  const ends = new Set([start, ...goals]);
  const tilesBySign = new Map<string, number[]>();
  const changed: number[] = [];
  const opened = new Map<string, number>();
  for (let y = 0, tile = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, tile++) {
      if (!matters(x, y)) continue;
      const sign = sheet.signAt(x, y);
      if (sign === WALL && grid.has(tile)) changed.push(tile);
      if (sign === WALL || ends.has(tile)) continue;
      if (!grid.has(tile) && !opened.has(sign)) opened.set(sign, tile);
      if (!tilesBySign.has(sign)) tilesBySign.set(sign, []);
      tilesBySign.get(sign)!.push(tile);
    }
  }
  const floor = Array.from(FLOORS).find((sign) => tilesBySign.has(sign));
  const differs = (tile: number): Route => ({
    ...flawed(tiles, problems.otherWalls(placeName(grid, tile)), tile),
    notes: [read.drawing(say.checking.units.tiles())],
  });
  const difference = changed[0] ?? opened.get(floor ?? ' ');
  if (difference !== undefined) return yield differs(difference);

  for (const signs of markings(tilesBySign, floor)) {
    const marks = signs.flatMap((sign) => tilesBySign.get(sign)!);
    const route = routeOf(maze, tiles, marks, sheet.thin);
    // Floor is a path only where it is nothing else.
    const isWhole = !route.flaw && route.cells.length > marks.length;
    if (signs[0] === floor && !isWhole) continue;
    const breach = [...opened].find(([sign]) => !signs.includes(sign));
    yield breach && isWhole ? differs(breach[1]) : route;
  }
}

/** The sets of signs that may be the path, likeliest first. */
function markings(tilesBySign: ReadonlyMap<string, number[]>, floor?: string): string[][] {
  const count = (sign: string): number => tilesBySign.get(sign)!.length;
  const rank = (sign: string): number => ('*•'.includes(sign) ? -2 : LESSER.indexOf(sign));
  const signs = [...tilesBySign.keys()]
    .filter((sign) => sign !== floor)
    .sort((one, other) => rank(one) - rank(other) || count(other) - count(one));
  const arrows = signs.filter((sign) => ARROWS.includes(sign));
  return [
    ...(arrows.length > 1 ? [arrows] : []),
    ...(signs.length > MOST_SIGNS ? [signs] : []),
    ...signs.slice(0, MOST_SIGNS).map((sign) => [sign]),
    ...(floor === '.' || floor === '·' ? [[floor]] : []),
  ];
}

function routeOf(maze: Maze, tiles: Lattice, marks: readonly number[], thin: boolean): Route {
  const { grid } = tiles.maze;
  const width = grid.plan.columns;
  const isCentre = (tile: number): boolean => tile % 2 === 0 && (tile % width) % 2 === 1;
  const inCells = marks.every((tile) =>
    thin && !maze.grid.plan.solid ? grid.has(tile) : isCentre(tile),
  );
  const cells = inCells ? latticeIn('cells', maze) : undefined;
  const lattice = cells ?? tiles;
  const { size, plan } = lattice.maze.grid;
  const onTiles = new Uint8Array(grid.size);
  for (const tile of marks) onTiles[tile] = 1;
  const marked = cells
    ? new Uint8Array(size).map((_, cell) => onTiles[centreTile(cell, plan.columns)])
    : onTiles;
  const { path, spare } = traceMarks(lattice.maze, marked);
  const name = (cell: number): Phrase => placeName(lattice.maze.grid, cell);
  return {
    lattice,
    cells: path,
    name: (index) => name(path[index]),
    notes: [read.drawing(say.checking.units[lattice.unit]())],
    flaw:
      spare === undefined ? undefined : { problem: problems.spareMark(name(spare)), cell: spare },
  };
}
