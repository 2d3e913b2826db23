import { EAST, SOUTH } from '../../../core/grid/square.ts';
import type { Phrase } from '../../../messages/phrase.ts';
import {
  findMarks,
  GOAL_SIGNS,
  squareGrid,
  START_SIGNS,
  type Marks,
  type Reading,
} from '../ends.ts';
import type { TextLine } from './lines.ts';
import { signSet, type Signs } from './signs.ts';
import { STAND_INS } from './stand-ins.ts';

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

/** The signs of a drawing with thin walls, in which a path may be shown by dots or arrows. */
export function wallSigns(walls: string, others = ''): Signs {
  return {
    wall: signSet(walls),
    foreign: new RegExp(
      `[^${others}${walls} \t.*·•<>^v${START_SIGNS}${GOAL_SIGNS}${STAND_INS}]`,
      'i',
    ),
  };
}

/** A mark in or beside a gap of the border belongs to the cell behind it. */
export function marksAmong(text: readonly TextLine[], ruling: Ruling): Marks {
  const { left, top, across, down, columns, rows } = ruling;
  const nearest = (offset: number, step: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(offset / step)));
  return findMarks(
    text,
    (x, y) => nearest(y - top, down, rows) * columns + nearest(x - left, across, columns),
  );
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
