// A maze of cells with walls between them, read off a lattice.
import type { Point } from '../../../../core/grid/geometry.ts';
import { Grid } from '../../../../core/grid/grid.ts';
import { LONGEST_SIDE } from '../../../../core/grid/layout.ts';
import { EAST, SOUTH } from '../../../../core/grid/square.ts';
import { squareGrid } from '../../ends.ts';
import { areFew, type Fit } from './fit.ts';
import { isEven, lineAt } from './lines.ts';
import { boxOf, cellsOf, gapsOf, maskOf, type Field } from './outline.ts';
import type { Dots, Sheet } from './sheet.ts';
import { floorsOf, inkIn, sidesOf, UNSURE, WALL, type Ruling } from './sides.ts';

/** More ink than this share of a cell's floor is something that the lattice does not explain. */
const MOST_INK = 0.04;
const SOLID = 0.9;
const MOST_LEAN = 0.22;
/** The most by which a cell is longer than wide. */
const MOST_OBLONG = 2.3;

/** `flipped` is the sheet transposed. */
export function fitCells(
  sheet: Sheet,
  flipped: Dots,
  across: Ruling,
  down: Ruling,
): Fit | undefined {
  const [wide, high] = [across, down].map(
    ({ lines }) => (lines.at(-1)! - lines[0]) / (lines.length - 1),
  );
  if (!(Math.max(wide / high, high / wide) <= MOST_OBLONG)) return undefined;
  if (Math.max(across.lines.length, down.lines.length) >= LONGEST_SIDE) return undefined;
  const sides = [sidesOf(sheet, across, down), sidesOf(flipped, down, across)];
  if (sides.some(({ lean }) => lean > MOST_LEAN)) return undefined;
  const field = fieldOf(sides[0].rows, sides[1].rows);
  const mask = maskOf(field);
  const { left, top, columns, rows } = boxOf(field.grid, mask);
  if (columns < 2 || rows < 2) return undefined;
  const xs = across.lines.slice(left - 1, left + columns);
  const ys = down.lines.slice(top - 1, top + rows);
  if (!isEven(xs) || !isEven(ys)) return undefined;

  const cells = cellsOf(field.grid, { left, top, columns, rows });
  const kept = Uint8Array.from(cells, (cell) => mask[cell]);
  const grid = new Grid({
    shape: 'square',
    columns,
    rows,
    ...(kept.includes(0) && { mask: kept }),
  });
  const passages = grid.openField().map((open, at) => open & ~field.walls[cells[at]]);
  if (isTooFine(passages, columns, rows)) return undefined;
  const [floorsX, floorsY] = [floorsOf({ ...across, lines: xs }), floorsOf({ ...down, lines: ys })];
  const unsure: Point[] = [];
  for (const [at, cell] of cells.entries()) {
    const ink = inkIn(sheet, floorsX[at % columns], floorsY[Math.floor(at / columns)]);
    const isBlock = ink > SOLID && passages[at] === 0;
    if (kept[at] && !isBlock && (ink > MOST_INK || field.unsure[cell]))
      unsure.push(grid.layout.centre(at));
  }
  const gaps = gapsOf(field, mask).map((cell) => cells.indexOf(cell));
  if (!areFew(unsure.length / 2, grid.cellCount)) return undefined;
  return {
    reading: { grid, passages, marks: { goals: [] }, gaps, notes: [] },
    place: ({ x, y }) => sheet.toPicture({ x: lineAt(xs, x), y: lineAt(ys, y) }),
    unsure,
  };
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

/** Puts the sides on a grid with one more cell all round. `unsure` is 1 beside an undecided one. */
function fieldOf(upright: Uint8Array[], level: Uint8Array[]): Field & { unsure: Uint8Array } {
  const columns = level.length + 2;
  const grid = squareGrid(columns, upright.length + 2);
  const [walls, unsure] = [new Uint8Array(grid.size), new Uint8Array(grid.size)];
  const put = (side: number, cell: number, slot: number): void => {
    const other = grid.neighbour(cell, slot);
    if (side & WALL) grid.open(walls, cell, slot);
    if (side & UNSURE) unsure[cell] = unsure[other] = 1;
  };
  upright.forEach((sides, row) =>
    sides.forEach((side, line) => put(side, (row + 1) * columns + line, EAST)),
  );
  level.forEach((sides, column) =>
    sides.forEach((side, line) => put(side, line * columns + column + 1, SOUTH)),
  );
  return { grid, walls, unsure };
}
