import { clamp } from '../../../core/grid/geometry.ts';
import { EAST, SOUTH } from '../../../core/grid/square.ts';
import type { Phrase } from '../../../messages/phrase.ts';
import { findMarks, squareGrid, type Marks, type Reading } from '../ends.ts';
import { takeCensus } from './legend/census.ts';
import { doorsOf, withDoors } from './legend/doors.ts';
import { isLone } from './legend/end-signs.ts';
import type { Key } from './legend/key.ts';
import { Legend } from './legend/legend.ts';
import { applyMeanings, settleMarks } from './legend/settle.ts';
import { widest, type TextLine } from './lines.ts';

/** Thin walls between cells. Both questions reach one past the last column and row. */
export interface Walls {
  readonly columns: number;
  readonly rows: number;
  readonly isOpenAbove: (column: number, row: number) => boolean;
  readonly isOpenBefore: (column: number, row: number) => boolean;
}

/** Where cells lie in a drawing: its top left corner and the size of a cell, in characters. */
export interface Ruling extends Pick<Walls, 'columns' | 'rows'> {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

/** The lines of a drawing with thin walls, and the signs that it draws those with. */
export interface Drawing {
  readonly text: readonly TextLine[];
  readonly wallSigns: string;
  readonly key: Key;
}

/** Reads a drawing's walls and its marks. One in or beside a gap of the border belongs to the cell behind it. */
export function readDrawing(
  { text, wallSigns, key }: Drawing,
  drawn: Walls & Ruling,
  notes: Phrase[] = [],
): Reading {
  const { left, top, across, down, columns, rows } = drawn;
  const reading = readWalls(drawn, { goals: [] });
  const nearest = (offset: number, step: number, count: number): number =>
    clamp(Math.floor(offset / step), 0, count - 1);
  const cellAt = (x: number, y: number): number =>
    nearest(y - top, down, rows) * columns + nearest(x - left, across, columns);
  const census = takeCensus(text, widest(text));
  const cellOf = (tile: number): number =>
    cellAt(tile % census.columns, Math.floor(tile / census.columns));
  // A mark may fill its cell, as in `SS`, and still stands alone.
  for (const tally of census.tallies) {
    if (tally.count <= across * down && cellOf(tally.first) === cellOf(tally.last)) tally.count = 1;
  }
  const legend = new Legend(census, key);
  applyMeanings(legend, { wall: wallSigns });
  const marked = census.tallies.filter(isLone).map(({ first }) => cellOf(first));
  settleMarks(legend, () => reading.gaps.filter((gap) => !marked.includes(gap)).length);
  const signs = legend.close();
  const found = findMarks(text, cellAt, [legend.signsFor('start'), legend.signsFor('goal')]);
  const marks = withDoors(found, doorsOf(census), cellOf);
  return { ...reading, marks, signs, notes: [...notes, ...legend.notes] };
}

export function readWalls(walls: Walls, marks: Marks, notes: Phrase[] = []): Reading {
  const { columns, rows, isOpenAbove, isOpenBefore } = walls;
  const grid = squareGrid(columns, rows);
  const passages = new Uint8Array(grid.size);
  const gaps: number[] = [];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const east = isOpenBefore(column + 1, row);
      const south = isOpenAbove(column, row + 1);
      if (east && column < columns - 1) grid.open(passages, cell, EAST);
      if (south && row < rows - 1) grid.open(passages, cell, SOUTH);
      const enters =
        (row === 0 && isOpenAbove(column, 0)) || (column === 0 && isOpenBefore(0, row));
      if (enters || (east && column === columns - 1) || (south && row === rows - 1))
        gaps.push(cell);
    }
  }
  return { grid, passages, marks, gaps, notes };
}
