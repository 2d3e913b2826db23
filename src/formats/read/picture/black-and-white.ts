import { InputError } from '../../../core/errors.ts';
import type { Maze } from '../../../core/maze.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { checkSize, placeEnds } from '../ends.ts';
import { gcd } from '../gcd.ts';
import { cropToWalls, isFramed, readTiles, type TileMap } from '../tiles.ts';
import type { Pixels, Projection } from './reading.ts';
import { stretch } from './ruled/projection.ts';

/** Out of 255: no channel of a wall is brighter than this, and none of floor is as far from white. */
const TOLERANCE = 100;

export interface Tiled {
  readonly maze: Maze;
  readonly projection: Projection;
  readonly notes: Phrase[];
}

/**
 * Reads a picture with black walls and a whole number of pixels a tile, exactly as it stands.
 * @throws InputError for any other.
 */
export function readBlackAndWhite(picture: Pixels): Tiled {
  const whole = tilePerPixel(picture);
  const pixels = withoutMargin(whole);
  const scale = tileSize(pixels);
  const [columns, rows] = [pixels.columns / scale, pixels.rows / scale];
  if (columns * rows === 1) throw new InputError(say.reading.oneColour());
  checkSize(columns, rows);
  const notes = pixels === whole ? [] : [say.reading.margin()];
  const floor = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      floor[row * columns + column] = pixels.floor[(row * pixels.columns + column) * scale];
    }
  }
  if (scale > 1) notes.push(say.reading.tilePixels(scale));
  const reading = readTiles({ columns, rows, floor });
  const { note, ...ends } = placeEnds(reading);
  return {
    maze: { grid: reading.grid, passages: reading.passages, ...ends },
    projection: stretch(scale, scale, pixels.left, pixels.top),
    notes: note ? [...notes, note] : notes,
  };
}

/** What is transparent counts as white. */
function tilePerPixel({ width, height, data }: Pixels): TileMap {
  const floor = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < floor.length; pixel++, at += 4) {
    // Ink is how far a channel is from white, once laid on white paper.
    const most = (255 - Math.min(data[at], data[at + 1], data[at + 2])) * data[at + 3];
    if (most <= TOLERANCE * 255) {
      floor[pixel] = 1;
      continue;
    }
    const least = (255 - Math.max(data[at], data[at + 1], data[at + 2])) * data[at + 3];
    if (least >= (255 - TOLERANCE) * 255) continue;
    throw new InputError(say.pictureFiles.greyPixel(pixel % width, Math.floor(pixel / width)));
  }
  return { columns: width, rows: height, floor };
}

/** Crops to the outer wall. Where there is none, the white around the walls is floor. */
function withoutMargin(pixels: TileMap): TileMap & { left?: number; top?: number } {
  const cropped = cropToWalls(pixels);
  if (!cropped) return pixels;
  return cropped.floor.includes(1) && isFramed(cropped) ? cropped : pixels;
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
