// What a rectangle of tiles says of how it was meant.
import type { TileMap } from '../../tiles.ts';

const SAMPLED_ROWS = 200;
/** In a maze of tiles about half are floor, and half of all runs are one tile. This is safely less. */
const USUAL = 0.3;
/** A smaller maze may have a corridor nearly all the way round by chance. */
const LEAST_SIDE_TO_TELL = 11;

/** True where corridors are one tile wide, so that the tiles are not the pixels of a drawing. */
export function hasNarrowCorridors({ columns, rows, floor }: TileMap): boolean {
  const height = Math.min(rows, SAMPLED_ROWS);
  const middle = floor.subarray(((rows - height) >> 1) * columns).subarray(0, height * columns);
  if (!areNarrow(middle, columns)) return false;
  // Little floor between wide walls is a drawing in white lines.
  return (
    middle.reduce((sum, tile) => sum + tile) > USUAL * middle.length ||
    areNarrow(opposite(middle), columns)
  );
}

/** True where the runs of ones, across and down, are often one long. */
function areNarrow(bits: Uint8Array, columns: number): boolean {
  let [lone, runs] = [0, 0];
  for (let at = columns + 1; at < bits.length - columns - 1; at++) {
    if (!bits[at]) continue;
    const [across, down] = [1 - bits[at - 1], 1 - bits[at - columns]];
    runs += across + down;
    lone += across * (1 - bits[at + 1]) + down * (1 - bits[at + columns]);
  }
  return lone > USUAL * runs;
}

/** True for cells between posts, in a frame that has two doors or that holds a maze without loops. */
export function isTextbookMaze({ columns, rows, floor }: TileMap): boolean {
  if (Math.min(columns, rows) < LEAST_SIDE_TO_TELL || (columns * rows) % 2 === 0) return false;
  let [open, openInBorder] = [0, 0];
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      // Posts are walls, and cells are floor.
      if (row % 2 === column % 2 && floor[at] !== row % 2) return false;
      if (row % (rows - 1) && column % (columns - 1)) open += floor[at];
      else openInBorder += floor[at];
    }
  }
  const isPerfect = open === ((columns - 1) * (rows - 1)) / 2 - 1;
  return openInBorder === 2 || (isPerfect && openInBorder === 0);
}

export function opposite(bits: Uint8Array): Uint8Array {
  const other = new Uint8Array(bits.length);
  for (let at = 0; at < bits.length; at++) other[at] = 1 - bits[at];
  return other;
}
