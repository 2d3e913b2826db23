// Black-and-white pictures with a whole number of pixels a tile, which need no seeing.
import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { opposite } from '../../../masks/mask.ts';
import { checkSize } from '../../ends.ts';
import { gcd } from '../../gcd.ts';
import { cropToWalls, gapsIn, isFramed, readTiles, type TileMap } from '../../tiles.ts';
import { applyTouches } from '../ink/touches.ts';
import type { Bitmap, Pixels, Touch } from '../reading.ts';
import type { Fit } from './fit.ts';
import { isTextbookMaze } from './tile-shapes.ts';

export interface ExactTiles extends TileMap {
  /** Pixels a tile. */
  readonly scale: number;
  /** The pixel at which the tiles begin, where a margin was left out. */
  readonly margin?: { readonly left: number; readonly top: number };
  readonly walls: Bitmap;
}

/** Out of 255: no channel of a wall is brighter than this, and none of floor is as far from white. */
const TOLERANCE = 100;

/**
 * The picture as tiles, unless it has a colour or a grey.
 * @throws InputError where it is all black or all white.
 */
export function exactTiles(pixels: Pixels): ExactTiles | undefined {
  const { width, height } = pixels;
  const onWhite = blackOf(pixels);
  // White walls may stand on nothing.
  const dots = onWhite && !onWhite.includes(1) ? blackOf(silhouetteOf(pixels)) : onWhite;
  if (!dots) return undefined;
  if (!dots.includes(1 - dots[0])) throw new InputError(say.reading.oneColour());
  const whole = { columns: width, rows: height, floor: opposite(dots) };
  const tiles = tilesWithin(whole, dots);

  if (gapsIn(tiles).length === 2 || isTextbookMaze(tiles)) return tiles;
  // The walls may be the white.
  const swapped = tilesWithin({ ...whole, floor: dots }, whole.floor);
  return isTextbookMaze(swapped) ? swapped : tiles;
}

function tilesWithin(whole: TileMap, dots: Uint8Array): ExactTiles {
  const walls = { width: whole.columns, height: whole.rows, scale: 1, dots };
  // Where there is no outer wall, the white around the walls is floor.
  const cropped = cropToWalls(whole);
  const margin = cropped?.floor.includes(1) && isFramed(cropped) ? cropped : undefined;
  const scale = tileSize(margin ?? whole);
  const tiles = byTile(margin ?? whole, scale);
  return { ...tiles, scale, margin, walls };
}

/** @throws InputError where the tiles are too many, or hold no floor. */
export function exactFit(tiles: ExactTiles, touches: readonly Touch[] = []): Fit {
  const { columns, rows, scale, margin } = tiles;
  checkSize(columns, rows);
  const notes = margin ? [say.reading.margin()] : [];
  if (scale > 1) notes.push(say.reading.tilePixels(scale));
  const { left, top } = margin ?? { left: 0, top: 0 };
  let { floor } = tiles;
  if (touches.length > 0) {
    const ink = { width: columns, height: rows, dots: opposite(floor) };
    const moved = touches.map((touch) => ({
      ...touch,
      points: touch.points.map(({ x, y }) => ({ x: x - left, y: y - top })),
    }));
    applyTouches(ink, moved, scale);
    floor = opposite(ink.dots);
  }
  return {
    reading: readTiles({ columns, rows, floor }, undefined, notes),
    place: ({ x, y }) => ({ x: left + x * scale, y: top + y * scale }),
    unsure: [],
  };
}

/** By pixel: 1 for black and 0 for white, which is also what shows through. */
function blackOf({ width, height, data }: Pixels): Uint8Array | undefined {
  const black = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < black.length; pixel++, at += 4) {
    const grey = data[at];
    // Nearly all are 0 or 255. One test for both spares a branch that a maze would defeat.
    if (
      ((grey + 1) & 255) < 2 &&
      grey === data[at + 1] &&
      grey === data[at + 2] &&
      data[at + 3] === 255
    ) {
      black[pixel] = 1 - (grey >> 7);
      continue;
    }
    const alpha = data[at + 3];
    const mostInk = (255 - Math.min(data[at], data[at + 1], data[at + 2])) * alpha;
    if (mostInk <= TOLERANCE * 255) continue;
    const leastInk = (255 - Math.max(data[at], data[at + 1], data[at + 2])) * alpha;
    if (leastInk < (255 - TOLERANCE) * 255) return undefined;
    black[pixel] = 1;
  }
  return black;
}

function silhouetteOf({ width, height, data }: Pixels): Pixels {
  return { width, height, data: data.map((byte, at) => (at % 4 === 3 ? byte : 0)) };
}

/** The largest step on which every change between black and white falls. */
function tileSize({ columns, rows, floor }: TileMap): number {
  let size = gcd(columns, rows);
  for (let row = 0; row < rows && size > 1; row++) {
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      if (column > 0 && floor[at] !== floor[at - 1]) size = gcd(column, size);
      if (row > 0 && floor[at] !== floor[at - columns]) size = gcd(row, size);
    }
  }
  return size;
}

function byTile(pixels: TileMap, scale: number): TileMap {
  const [columns, rows] = [pixels.columns / scale, pixels.rows / scale];
  if (scale === 1) return { columns, rows, floor: pixels.floor };
  const floor = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      floor[row * columns + column] = pixels.floor[(row * pixels.columns + column) * scale];
    }
  }
  return { columns, rows, floor };
}
