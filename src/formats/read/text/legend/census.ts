import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { borderOf, type TileMap } from '../../tiles.ts';
import { noMaze } from '../block.ts';
import { LOST_SIGN, type TextLine } from '../lines.ts';
import { SPACE } from '../signs.ts';
import { MOST_SIGNS } from './key.ts';

/** How one sign is used in a drawing. */
export interface Tally {
  readonly sign: string;
  count: number;
  /** How many rows hold it, and how many of the outermost tiles. */
  rows: number;
  framing: number;
  /** Its first and its last tile. */
  readonly first: number;
  last: number;
}

/** A drawing as a rectangle of signs. Short rows end in spaces. */
export interface Census {
  readonly lines: readonly TextLine[];
  readonly columns: number;
  /** In reading order of their first tiles. */
  readonly tallies: readonly Tally[];
  /** By tile: the index of its sign's tally. */
  readonly tiles: Uint8Array;
  readonly border: readonly number[];
}

export function takeCensus(lines: readonly TextLine[], columns: number): Census {
  const tallies: Tally[] = [];
  const indices = new Int8Array(1 << 16).fill(-1);
  const tiles = new Uint8Array(columns * lines.length);
  for (const [row, { text }] of lines.entries()) {
    const rowStart = row * columns;
    for (let at = 0, tile = rowStart; at < columns; at++, tile++) {
      const code = at < text.length ? text.charCodeAt(at) : SPACE;
      if (indices[code] < 0) {
        const sign = String.fromCharCode(code);
        if (sign === LOST_SIGN) throw new InputError(say.signs.otherEncoding());
        if (tallies.length === MOST_SIGNS) throw noMaze();
        indices[code] = tallies.length;
        tallies.push({ sign, count: 0, rows: 0, framing: 0, first: tile, last: -1 });
      }
      const tally = tallies[(tiles[tile] = indices[code])];
      if (tally.last < rowStart) tally.rows++;
      tally.count++;
      tally.last = tile;
    }
  }
  const border = borderOf({ columns, rows: lines.length });
  for (const tile of border) tallies[tiles[tile]].framing++;
  return { lines, columns, tallies, tiles, border };
}

export function lineOf({ lines, columns }: Census, tile: number): TextLine {
  return lines[Math.floor(tile / columns)];
}

/** The tiles, where those signs are floor for which `isFloor` is true. */
export function tileMapOf(census: Census, isFloor: (tally: Tally) => boolean): TileMap {
  const { lines, columns, tallies, tiles } = census;
  const byIndex = Uint8Array.from(tallies, (tally) => Number(isFloor(tally)));
  const floor = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) floor[tile] = byIndex[tiles[tile]];
  return { columns, rows: lines.length, floor };
}

/** The connected parts of the floor: each tile's, from 1, and their sizes by that number. */
export function regionsOf({ columns, floor }: TileMap): { of: Int32Array; sizes: number[] } {
  const of = new Int32Array(floor.length);
  const sizes = [0];
  const stack: number[] = [];
  const reach = (tile: number): void => {
    if (!floor[tile] || of[tile]) return;
    of[tile] = sizes.length - 1;
    sizes[sizes.length - 1]++;
    stack.push(tile);
  };
  for (let first = 0; first < floor.length; first++) {
    if (!floor[first] || of[first]) continue;
    sizes.push(0);
    for (reach(first); stack.length > 0;) {
      const tile = stack.pop()!;
      if (tile % columns > 0) reach(tile - 1);
      if (tile % columns < columns - 1) reach(tile + 1);
      if (tile >= columns) reach(tile - columns);
      if (tile + columns < floor.length) reach(tile + columns);
    }
  }
  return { of, sizes };
}
