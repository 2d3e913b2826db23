import { InputError } from '../../../core/errors.ts';
import { say } from '../../../messages/phrase.ts';
import { checkSize, type Reading } from '../ends.ts';
import { gcd } from '../gcd.ts';
import { readPixels } from './pixels.ts';
import { cropToWalls, isFramed, readTiles, type TileMap } from '../tiles.ts';

/** Reads a PNG with black walls and a whole number of pixels a tile. */
export function readPicture(file: Uint8Array): Reading {
  const whole = readPixels(file);
  const pixels = withoutMargin(whole);
  const scale = tileSize(pixels);
  const [columns, rows] = [pixels.columns / scale, pixels.rows / scale];
  if (columns * rows === 1) throw new InputError(say.reading.oneColour());
  checkSize(columns, rows);
  const notes = pixels === whole ? [] : [say.reading.margin()];
  if (scale === 1) return readTiles(pixels, undefined, notes);
  const floor = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      floor[row * columns + column] = pixels.floor[(row * pixels.columns + column) * scale];
    }
  }
  notes.push(say.reading.tilePixels(scale));
  return readTiles({ columns, rows, floor }, undefined, notes);
}

/** Crops to the outer wall. Where there is none, the white around the walls is floor. */
function withoutMargin(pixels: TileMap): TileMap {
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
