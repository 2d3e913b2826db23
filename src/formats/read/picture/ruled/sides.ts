// What stands on the upright lines of a lattice, and between them.
import type { Dots } from './sheet.ts';

export const [OPEN, WALL, UNSURE] = [0, 1, 2];

/** Lines of a lattice, and the thickness of the walls on them. */
export interface Ruling {
  readonly lines: readonly number[];
  readonly wall: number;
}

/** Shares of a side's length with ink on them. Between the first and the last it is undecided. */
const [MOST_FOR_OPEN, LIKELY_WALL, LEAST_FOR_WALL] = [0.3, 0.6, 0.85];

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
  /** By row of cells, then by line: `WALL` or `OPEN`, plus `UNSURE` where it is a near thing. */
  readonly rows: Uint8Array[];
  /** The mean slope of the walls. Hexagons fit a lattice too, as bricks do, but their walls zigzag. */
  readonly lean: number;
}

export function sidesOf({ width, dots }: Dots, across: Ruling, down: Ruling): Sides {
  const spans = spansOf(across, width);
  let [sideways, along] = [0, 0];
  const read = (left: number, right: number, top: number, bottom: number): number => {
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
    return share >= LEAST_FOR_WALL ? WALL : UNSURE + (share > LIKELY_WALL ? WALL : OPEN);
  };
  const rows = floorsOf(down).map(([top, bottom]) =>
    Uint8Array.from(spans, ([left, right]) => read(left, right, top, bottom)),
  );
  return { rows, lean: sideways / along };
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
  { width, dots }: Dots,
  [left, right]: readonly number[],
  [top, bottom]: readonly number[],
): number {
  let ink = 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) if (dots[y * width + x]) ink++;
  }
  return ink / ((right - left + 1) * (bottom - top + 1));
}
