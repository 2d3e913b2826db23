// What stands on the upright lines of a lattice, and between them.
import type { Mask } from '../../../masks/mask.ts';
import { pitchOf } from './lines.ts';

/** What a side holds, as bits. A rail belongs to a bridge in the cell before or after it. */
export const [WALL, UNSURE, RAIL_BEFORE, RAIL_AFTER] = [1, 2, 4, 8];
const OPEN = 0;

/** Lines of a lattice, and the thickness of the walls on them. */
export interface Ruling {
  readonly lines: readonly number[];
  readonly wall: number;
}

/** Shares of a side's length with ink on them. Between the first and the last it is undecided. */
const [MOST_FOR_OPEN, LIKELY_WALL, LEAST_FOR_WALL] = [0.3, 0.6, 0.85];

/** Walls take up at least this share of a cell where bridges are drawn. */
const THICK = 0.24;

export function mayHaveBridges({ lines, wall }: Ruling): boolean {
  return wall >= Math.max(4, THICK * pitchOf(lines));
}

/** By cell: its first and last dot that no wall should reach, even a slightly misplaced one. */
export function floorsOf({ lines, wall }: Ruling): [number, number][] {
  return lines.slice(1).map((line, at) => {
    const [middle, corridor] = [(line + lines[at]) / 2, Math.max(0, line - lines[at] - wall)];
    const reach = Math.max(0, 0.32 * corridor - 0.75);
    return [Math.floor(middle - reach), Math.floor(middle + reach)];
  });
}

/** What stands on the upright lines of a lattice. */
export interface Sides {
  /** By row of cells, then by line: what that side holds. */
  readonly rows: Uint8Array[];
  /** The mean slope of the walls. Hexagons fit a lattice too, as bricks do, but their walls zigzag. */
  readonly lean: number;
  /** The share of undecided sides among those that are not open. */
  readonly doubt: number;
}

export function sidesOf(sheet: Mask, across: Ruling, down: Ruling): Sides {
  const { width, dots } = sheet;
  const isThick = mayHaveBridges(across);
  const spans = spansOf(across, width);
  let [sideways, along, seen, unsure] = [0, 0, 0, 0];
  const read = (line: number, top: number, bottom: number): number => {
    const [left, right] = spans[line];
    let [inked, first, last] = [0, 0, 0];
    for (let y = top; y <= bottom; y++) {
      let x = left;
      while (x <= right && !dots[y * width + x]) x++;
      if (x > right) continue;
      if (inked++ === 0) first = x;
      last = x;
    }
    const share = inked / (bottom - top + 1);
    if (share <= MOST_FOR_OPEN) return OPEN;
    sideways += Math.abs(last - first);
    along += inked + 1;
    seen++;
    if (share < LEAST_FOR_WALL) {
      unsure++;
      return UNSURE + (share > LIKELY_WALL ? WALL : OPEN);
    }
    // A rail is a thin line at the edge of where a thick wall would be.
    const middle = across.lines[line];
    const isOffLine =
      isThick && inkIn(sheet, [Math.floor(middle), Math.floor(middle)], [top, bottom]) === 0;
    if (!isOffLine || line === 0 || line === spans.length - 1) return WALL;
    return last < middle ? RAIL_BEFORE : RAIL_AFTER;
  };
  const rows = floorsOf(down).map(([top, bottom]) =>
    Uint8Array.from(spans, (_, line) => read(line, top, bottom)),
  );
  return { rows, lean: sideways / along, doubt: unsure / seen };
}

/** By line: the first and last dot between the floors on either side. */
function spansOf(ruling: Ruling, width: number): [number, number][] {
  const floors = floorsOf(ruling);
  return ruling.lines.map((line, at) => {
    const left = at > 0 ? floors[at - 1][1] + 1 : 2 * line - floors[0][0];
    const right = at < floors.length ? floors[at][0] - 1 : 2 * line - floors[at - 1][1] - 1;
    return [
      Math.max(0, Math.floor(Math.min(left, line))),
      Math.min(width - 1, Math.max(right, line - 0.5)),
    ];
  });
}

/** The share of a box that is ink. Its bounds are first and last dots. */
export function inkIn(
  { width, dots }: Mask,
  [left, right]: readonly number[],
  [top, bottom]: readonly number[],
): number {
  let ink = 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) if (dots[y * width + x]) ink++;
  }
  return ink / ((right - left + 1) * (bottom - top + 1));
}
