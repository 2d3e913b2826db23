// What a rectangle of tiles says of how it was meant.
import { crestWidths, distancesTo } from '../../../masks/distance.ts';
import { countOf, opposite, quantile } from '../../../masks/mask.ts';
import { piecesOf } from '../../../masks/pieces.ts';
import { borderOf, cropToWalls, floorMask, hasOuterWall, type TileMap } from '../../tiles.ts';

const SAMPLED_ROWS = 200;
/** In a maze of tiles about half are floor, and half of all runs are one tile. This is safely less. */
const USUAL = 0.3;
/** A smaller maze may have a corridor nearly all the way round by chance. */
const LEAST_SIDE_TO_TELL = 11;
/** The largest QR code, at two tiles a square. */
const LONGEST_CODE = 354;

/** True where corridors are at most `width` tiles wide, so that the tiles are not the pixels of a drawing. */
export function hasNarrowCorridors({ columns, rows, floor }: TileMap, width = 1): boolean {
  const height = Math.min(rows, SAMPLED_ROWS);
  const middle = floor.subarray(((rows - height) >> 1) * columns).subarray(0, height * columns);
  if (!areNarrow(middle, columns, width)) return false;
  // Little floor between wide walls is a drawing in white lines.
  return (
    middle.reduce((sum, tile) => sum + tile) > USUAL * middle.length ||
    areNarrow(opposite(middle), columns, width)
  );
}

/** The same for corridors of two tiles, unless the walls between them are thinner. */
export function isMadeOfTiles(tiles: TileMap): boolean {
  if (hasNarrowCorridors(tiles)) return true;
  return (
    hasNarrowCorridors(tiles, 2) && !hasNarrowCorridors({ ...tiles, floor: opposite(tiles.floor) })
  );
}

/** True where the runs of ones, across and down, are often at most `width` long. */
function areNarrow(bits: Uint8Array, columns: number, width: number): boolean {
  let [lone, runs] = [0, 0];
  const endsSoon = (at: number, step: number): number =>
    Number(!bits[at + step] || !bits[at + width * step]);
  for (let at = columns + 1; at < bits.length - columns - 1; at++) {
    if (!bits[at]) continue;
    const [across, down] = [1 - bits[at - 1], 1 - bits[at - columns]];
    runs += across + down;
    lone += across * endsSoon(at, 1) + down * endsSoon(at, columns);
  }
  return lone > USUAL * runs;
}

/** True where the walls are of many thicknesses, as rocks and blocks are and lines are not. */
export function hasLumps(tiles: TileMap): boolean {
  const widths = crestWidths(distancesTo(floorMask(tiles)), tiles.columns);
  // A heavy border round thin lines accounts for the thickest only.
  const [thin, thick, thickest] = [0.25, 0.7, 0.85].map((share) => quantile(widths, share));
  return thick > 1.3 * thin && thickest > 1.8 * thin;
}

/** True for a pattern like a QR code: it has no border, half of it is wall, and its floor is in crumbs. */
export function isSpeckled(tiles: TileMap): boolean {
  if (Math.max(tiles.columns, tiles.rows) > LONGEST_CODE) return false;
  const inner = cropToWalls(tiles) ?? tiles;
  if (hasOuterWall(inner)) return false;
  const mask = floorMask(inner);
  const [open, crumbs] = [countOf(mask), piecesOf(mask, 'sides').length];
  return open < 0.56 * mask.dots.length && crumbs > Math.max(10, 0.04 * open);
}

/** True for cells between posts, in a frame that has two doors or that holds a maze without loops. */
export function isTextbookMaze({ columns, rows, floor }: TileMap): boolean {
  if (Math.min(columns, rows) < LEAST_SIDE_TO_TELL || (columns * rows) % 2 === 0) return false;
  for (let row = 0; row < rows; row++) {
    // Even rows have posts, which are walls, and odd rows have cells, which are floor.
    const odd = row % 2;
    for (let column = odd; column < columns; column += 2)
      if (floor[row * columns + column] !== odd) return false;
  }
  const openInBorder = borderOf({ columns, rows }).filter((tile) => floor[tile]).length;
  const open = countOf({ width: columns, height: rows, dots: floor }) - openInBorder;
  const isPerfect = open === ((columns - 1) * (rows - 1)) / 2 - 1;
  return openInBorder === 2 || (isPerfect && openInBorder === 0);
}
