// A maze of tiles, each all wall or all floor, read off a lattice.
import type { Point } from '../../../../core/grid/geometry.ts';
import { LONGEST_SIDE } from '../../../../core/grid/layout.ts';
import { opposite } from '../../../masks/mask.ts';
import { cropToWalls, gapsIn, isFramed, readTiles } from '../../tiles.ts';
import { areFew, type Fit } from './fit.ts';
import { isEven, lineAt, pitchOf } from './lines.ts';
import type { Sheet } from './sheet.ts';
import { floorsOf, inkIn, type Ruling } from './sides.ts';
import { hasNarrowCorridors, isTextbookMaze } from './tile-shapes.ts';

/** A tile is undecided where its share of ink is farther than this from both none and all. */
const MARGIN = 0.25;
/** An outermost row with less wall than this holds only something that touches the maze. */
const LEAST_FRAME = 0.4;
const MOST_OBLONG = 1.7;
/** Tiles of fewer dots would fit any drawing. */
const LEAST_TILE = 5;

export function fitTiles(sheet: Sheet, across: Ruling, down: Ruling): Fit | undefined {
  if (Math.max(across.lines.length, down.lines.length) > LONGEST_SIDE) return undefined;
  const floorsX = floorsOf(across);
  const shares = floorsOf(down).map((ys) =>
    Float32Array.from(floorsX, (xs) => inkIn(sheet, xs, ys)),
  );
  const [top, bottom] = framed(shares.map((row) => mean(row)));
  const inRows = shares.slice(top, bottom);
  const [left, right] = framed(floorsX.map((_, column) => mean(inRows.map((row) => row[column]))));
  const [columns, rows] = [right - left, bottom - top];
  if (columns < 5 || rows < 5) return undefined;
  const [xs, ys] = [across.lines.slice(left, right + 1), down.lines.slice(top, bottom + 1)];
  const oblong = pitchOf(xs) / pitchOf(ys);
  if (!isEven(xs) || !isEven(ys) || Math.max(oblong, 1 / oblong) > MOST_OBLONG) return undefined;

  const floor = new Uint8Array(columns * rows);
  const unsure: Point[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const ink = inRows[row][left + column];
      floor[row * columns + column] = ink < 0.5 ? 1 : 0;
      if (Math.min(ink, 1 - ink) > MARGIN) unsure.push({ x: column + 0.5, y: row + 0.5 });
    }
  }
  const seen = { columns, rows, floor, left: 0, top: 0 };
  const isFine = pitchOf(xs) < LEAST_TILE;
  if (floor.indexOf(1) === floor.lastIndexOf(1) || (isFine && !hasNarrowCorridors(seen)))
    return undefined;
  if (!isFramed(seen) || !areFew(unsure.length, floor.length / 4)) return undefined;
  // Where both are as wide, the corridors and the margin may have been taken for the walls.
  const swapped = cropToWalls({ ...seen, floor: opposite(floor) });
  const tiles = swapped && gapsIn(seen).length === 0 && isTextbookMaze(swapped) ? swapped : seen;
  return {
    reading: readTiles(tiles),
    place: ({ x, y }) =>
      sheet.toPicture({ x: lineAt(xs, x + tiles.left), y: lineAt(ys, y + tiles.top) }),
    unsure: unsure.map(({ x, y }) => ({ x: x - tiles.left, y: y - tiles.top })),
  };
}

/** From the first to just past the last row that could be an outer wall. */
function framed(shares: readonly number[]): [number, number] {
  const isFrame = (share: number): boolean => share >= LEAST_FRAME;
  return [Math.max(0, shares.findIndex(isFrame)), shares.findLastIndex(isFrame) + 1];
}

function mean(values: Iterable<number> & ArrayLike<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}
