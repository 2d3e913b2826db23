import { InputError } from '../../core/errors.ts';
import { terrainOf } from '../../core/terrain.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { boxOf, cropped, type Mask } from '../masks/mask.ts';
import { checkSize, squareGrid, type Marks, type Reading } from './ends.ts';
import type { TextLine } from './text/lines.ts';
import type { SignSet } from './text/signs.ts';

/** A rectangle of tiles, row by row: 1 for floor, 0 for wall. */
export interface TileMap {
  readonly columns: number;
  readonly rows: number;
  readonly floor: Uint8Array;
}

/** One tile a sign. Short rows end in floor, as they do once trailing spaces are stripped. */
export function tilesOf(lines: readonly TextLine[], columns: number, wall: SignSet): TileMap {
  checkSize(columns, lines.length);
  const floor = new Uint8Array(columns * lines.length).fill(1);
  for (const [row, { text }] of lines.entries()) {
    const end = Math.min(columns, text.length);
    for (let at = 0; at < end; at++) floor[row * columns + at] -= wall[text.charCodeAt(at)];
  }
  return { columns, rows: lines.length, floor };
}

/** The maze whose cells are the floor tiles. */
export function readTiles(
  tiles: TileMap,
  marks: Marks = { goals: [] },
  notes: Phrase[] = [],
): Reading {
  const grid = squareGrid(tiles.columns, tiles.rows, tiles.floor);
  if (grid.cellCount < 2) throw new InputError(say.reading.noFloor());
  return { grid, passages: grid.openField(), marks, gaps: gapsIn(tiles), notes };
}

/** The maze of some tiles' costs, row by row, where 0 is a wall. It takes the array over. */
export function readCostTiles(columns: number, costs: Uint16Array, marks?: Marks): Reading {
  const floor = new Uint8Array(costs.length);
  for (let tile = 0; tile < costs.length; tile++) {
    if (costs[tile] > 0) floor[tile] = 1;
    else costs[tile] = 1;
  }
  return {
    ...readTiles({ columns, rows: costs.length / columns, floor }, marks),
    ...terrainOf(costs),
  };
}

/** The least rectangle that holds every wall, unless that is all of the tiles or there is none. */
export function cropToWalls(tiles: TileMap): (TileMap & { left: number; top: number }) | undefined {
  const box = boxOf(floorMask(tiles), 0);
  if (!box) return undefined;
  const { left, top, right, bottom } = box;
  const [columns, rows] = [right - left, bottom - top];
  if (columns * rows === tiles.floor.length) return undefined;
  return { left, top, columns, rows, floor: cropped(floorMask(tiles), box).dots };
}

export function floorMask({ columns, rows, floor }: TileMap): Mask {
  return { width: columns, height: rows, dots: floor };
}

/** True where the outermost tiles are mostly wall. */
export function isFramed(tiles: TileMap): boolean {
  const border = borderOf(tiles);
  return border.filter((tile) => tiles.floor[tile]).length <= border.length / 3;
}

/** True for an outer wall, which has at most a way in and a way out. Walls with more gaps are obstacles. */
export function hasOuterWall(tiles: TileMap): boolean {
  return isFramed(tiles) && gapsIn(tiles).length <= 2;
}

/** The first tile of each run of floor in the border. */
export function gapsIn(tiles: TileMap): number[] {
  if (!isFramed(tiles)) return [];
  return borderOf(tiles)
    .filter((tile, at, border) => tiles.floor[tile] && !tiles.floor[border.at(at - 1)!])
    .sort((one, other) => one - other);
}

/** The outermost tiles, clockwise. */
export function borderOf({ columns, rows }: Omit<TileMap, 'floor'>): number[] {
  const side = (first: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, index) => first + index * step);
  const last = columns * rows - 1;
  return [
    ...side(0, 1, columns - 1),
    ...side(columns - 1, columns, rows - 1),
    ...side(last, -1, columns - 1),
    ...side(last - columns + 1, -columns, rows - 1),
  ];
}
