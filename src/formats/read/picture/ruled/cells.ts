// A maze of cells with walls between them, read off a lattice.
import { Grid } from '../../../../core/grid/grid.ts';
import { LONGEST_SIDE } from '../../../../core/grid/layout.ts';
import { EAST, SOUTH } from '../../../../core/grid/square.ts';
import type { Mask } from '../../../masks/mask.ts';
import { crossingAt, fieldOf, type Field } from './field.ts';
import { areFew, isPerfect, type Fit } from './fit.ts';
import { isEven, lineAt, pitchOf } from './lines.ts';
import { openingsOf } from './openings.ts';
import { ALL_SIDES, mazeMask, rectangleRound } from './outline.ts';
import type { Sheet } from './sheet.ts';
import { floorsOf, inkIn, mayHaveBridges, sidesOf, WALL, type Ruling } from './sides.ts';

/** More ink than this share of a cell's floor is something that the lattice does not explain. */
const MOST_INK = 0.04;
const SOLID = 0.9;
const [MOST_LEAN, MOST_DOUBT] = [0.22, 0.15];
/** The most by which a cell is longer than wide. */
const MOST_OBLONG = 2.3;
/** A wider opening, in cells, is a part of the border that was not seen. */
const WIDEST_GAP = 5;
/** So is more than this share of the border. */
const MOST_OPEN = 0.2;

/** `flipped` is the sheet transposed. */
export function fitCells(
  sheet: Sheet,
  flipped: Mask,
  across: Ruling,
  down: Ruling,
): Fit | undefined {
  const oblong = pitchOf(across.lines) / pitchOf(down.lines);
  if (!(Math.max(oblong, 1 / oblong) <= MOST_OBLONG)) return undefined;
  if (Math.max(across.lines.length, down.lines.length) >= LONGEST_SIDE) return undefined;
  const sides = [sidesOf(sheet, across, down), sidesOf(flipped, down, across)];
  if (sides.some(({ lean, doubt }) => lean > MOST_LEAN || doubt > MOST_DOUBT)) return undefined;

  const [upright, level] = sides.map(({ rows }) => rows);
  // A maze that fills its picture may have lost outer walls beyond the edge.
  const [closedUpright, closedLevel] = [closed(upright, level), closed(level, upright)];
  if (closedUpright !== upright || closedLevel !== level) {
    const fit = fitField(fieldOf(closedUpright, closedLevel), sheet, across, down);
    if (fit && !fit.reading.grid.plan.mask && isPerfect(fit)) return fit;
  }
  return fitField(fieldOf(upright, level), sheet, across, down);
}

/** The sides with walls on an outermost line that has few, but that walls `across` run up to. */
function closed(rows: Uint8Array[], across: Uint8Array[]): Uint8Array[] {
  const count = (sides: Iterable<number>): number =>
    [...sides].filter((side) => side === WALL).length;
  const bare = [0, across.length].filter(
    (line) =>
      count(rows.map((sides) => sides[line])) < rows.length / 2 &&
      count(across[Math.max(0, line - 1)].subarray(1, -1)) > 0,
  );
  if (bare.length === 0) return rows;
  return rows.map((sides) => sides.map((side, line) => (bare.includes(line) ? WALL : side)));
}

function fitField(field: Field, sheet: Sheet, across: Ruling, down: Ruling): Fit | undefined {
  const mask = mazeMask(field);
  const { left, top, right, bottom, cells } = rectangleRound(field.grid, mask);
  const [columns, rows] = [right - left, bottom - top];
  const xs = across.lines.slice(left - 1, right);
  const ys = down.lines.slice(top - 1, bottom);
  if (columns < 2 || rows < 2 || !isEven(xs) || !isEven(ys)) return undefined;

  const grid = gridOf(field, mask, cells, columns);
  const passages = grid.openField().map((open, at) => open & ~field.walls[cells[at]]);
  if (isTooFine(passages, columns, rows)) return undefined;

  const [floorsX, floorsY] = [floorsOf({ ...across, lines: xs }), floorsOf({ ...down, lines: ys })];
  const isUnsure = (at: number): boolean => {
    const ink = inkIn(sheet, floorsX[at % columns], floorsY[Math.floor(at / columns)]);
    if (ink > SOLID && passages[at] === 0) return false;
    // A room of one cell may be the end of a tunnel whose bridge was missed.
    if (!grid.has(at)) return field.walls[cells[at]] === ALL_SIDES && mayHaveBridges(across);
    const hasLoneRail = field.rails[cells[at]] > 0 && !grid.plan.crossings?.[at];
    return ink > MOST_INK || field.unsure[cells[at]] > 0 || hasLoneRail;
  };
  const unsure = [...cells.keys()].filter(isUnsure);
  // An undecided side counts in both its cells.
  if (!areFew(unsure.length / 2, grid.cellCount)) return undefined;

  const openings = openingsOf(field, mask);
  const gaps = openings.map((behind) => cells.indexOf(behind[(behind.length - 1) >> 1]));
  const isLeaky = openings.flat().length > Math.max(4, MOST_OPEN * 2 * (columns + rows));
  unsure.push(...gaps.filter((_, at) => isLeaky || openings[at].length > WIDEST_GAP));
  return {
    reading: { grid, passages, marks: { goals: [] }, gaps, notes: [] },
    place: ({ x, y }) => sheet.toPicture({ x: lineAt(xs, x), y: lineAt(ys, y) }),
    unsure: unsure.map((cell) => grid.layout.centre(cell)),
  };
}

/** The grid of a box of cells in a field. */
function gridOf(field: Field, mask: Uint8Array, cells: readonly number[], columns: number): Grid {
  const kept = Uint8Array.from(cells, (cell) => mask[cell]);
  const crossings = Uint8Array.from(cells, (cell) => crossingAt(field, mask, cell));
  return new Grid({
    shape: 'square',
    columns,
    rows: cells.length / columns,
    ...(kept.includes(0) && { mask: kept }),
    ...(crossings.some(Boolean) && { crossings }),
  });
}

/** True where a third of the inner lines in one direction neither hold a wall nor end one. */
function isTooFine(passages: Uint8Array, columns: number, rows: number): boolean {
  const [upright, level] = [new Set<number>(), new Set<number>()];
  for (let cell = 0; cell < passages.length; cell++) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const isUsed = (slot: number, next: number): boolean =>
      !(passages[cell] & (1 << slot)) ||
      ((passages[cell] ^ passages[next]) & ~(5 << (slot % 2))) !== 0;
    if (column < columns - 1 && isUsed(EAST, cell + 1)) upright.add(column);
    if (row < rows - 1 && isUsed(SOUTH, cell + columns)) level.add(row);
  }
  return upright.size <= (2 / 3) * (columns - 2) || level.size <= (2 / 3) * (rows - 2);
}
