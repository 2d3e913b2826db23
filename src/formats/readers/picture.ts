import { InputError } from '../../core/errors.ts';
import { checkSize, type Reading } from './ends.ts';
import { gcd } from './gcd.ts';
import { readPixels } from './pixels.ts';
import { isFramed, readTiles, type Tiles } from './tiles.ts';

/** Reads a PNG with black walls and a whole number of pixels a tile. */
export function readPicture(file: Uint8Array): Reading {
  const whole = readPixels(file);
  const pixels = withoutMargin(whole);
  const scale = tileSize(pixels);
  const [columns, rows] = [pixels.columns / scale, pixels.rows / scale];
  if (columns * rows === 1) throw new InputError('this picture is no maze: it has only one colour');
  checkSize(columns, rows);
  const notes = pixels === whole ? [] : ['The white margin was left out.'];
  if (scale === 1) return readTiles(pixels, undefined, notes);
  const floor = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      floor[row * columns + column] = pixels.floor[(row * pixels.columns + column) * scale];
    }
  }
  notes.push(`A tile is ${scale} pixels wide.`);
  return readTiles({ columns, rows, floor }, undefined, notes);
}

function rowOf({ floor, columns }: Tiles, row: number): Uint8Array {
  return floor.subarray(row * columns, (row + 1) * columns);
}

/** Crops to the outer wall. Where there is none, the white around the walls is floor. */
function withoutMargin(pixels: Tiles): Tiles {
  const top = Math.floor(pixels.floor.indexOf(0) / pixels.columns);
  const bottom = Math.floor(pixels.floor.lastIndexOf(0) / pixels.columns);
  if (top < 0) return pixels;
  let [left, right] = [pixels.columns, 0];
  for (let row = top; row <= bottom; row++) {
    const first = rowOf(pixels, row).indexOf(0);
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, rowOf(pixels, row).lastIndexOf(0));
  }
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  if (columns * rows === pixels.floor.length) return pixels;
  const cropped = { columns, rows, floor: new Uint8Array(columns * rows) };
  for (let row = 0; row < rows; row++) {
    rowOf(cropped, row).set(rowOf(pixels, top + row).subarray(left, right + 1));
  }
  return cropped.floor.includes(1) && isFramed(cropped) ? cropped : pixels;
}

/** The largest step on which every change between black and white falls. */
function tileSize({ columns, rows, floor }: Tiles): number {
  let size = gcd(columns, rows);
  for (let row = 0; row < rows && size > 1; row++) {
    for (let column = 0, at = row * columns; column < columns; column++, at++) {
      if (column > 0 && floor[at] !== floor[at - 1]) size = gcd(column, size);
      if (row > 0 && floor[at] !== floor[at - columns]) size = gcd(row, size);
    }
  }
  return size;
}
