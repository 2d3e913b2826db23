// Formats that tell the four sides of every cell, and so tell each inner wall twice.
import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { checkSize, type Marks, type Reading } from '../../ends.ts';
import { readWalls } from '../walls.ts';

const Side = { North: 1, East: 2, South: 4, West: 8 } as const;

export interface Sides {
  readonly columns: number;
  /** By cell, row by row from the top left: the sum of its sides that are walls. */
  readonly walls: Uint8Array;
}

/** The first cell that disagrees with its neighbour to the left or above, or -1. */
export function firstClash({ columns, walls }: Sides): number {
  return walls.findIndex(
    (own, cell) =>
      (cell % columns > 0 && !(own & Side.West) !== !(walls[cell - 1] & Side.East)) ||
      (cell >= columns && !(own & Side.North) !== !(walls[cell - columns] & Side.South)),
  );
}

/** True where the outer wall is whole, or lacks no more than a way in and a way out. */
export function isWalledIn({ columns, walls }: Sides): boolean {
  let gaps = 0;
  for (let at = 0; at < columns; at++) {
    gaps += Number(!(walls[at] & Side.North)) + Number(!(walls.at(-1 - at)! & Side.South));
  }
  for (let at = 0; at < walls.length; at += columns) {
    gaps += Number(!(walls[at] & Side.West)) + Number(!(walls.at(-1 - at)! & Side.East));
  }
  return gaps <= 2;
}

/** @throws InputError where two neighbours disagree. */
export function readSides(sides: Sides, marks: Marks = { goals: [] }): Reading {
  const { columns, walls } = sides;
  const rows = walls.length / columns;
  checkSize(columns, rows);
  const clash = firstClash(sides);
  if (clash >= 0) {
    throw new InputError(say.signs.oneSidedWall(clash % columns, Math.floor(clash / columns)));
  }
  const isOpen = (column: number, row: number, side: number): boolean =>
    !(walls[row * columns + column] & side);
  return readWalls(
    {
      columns,
      rows,
      isOpenAbove: (x, y) => (y < rows ? isOpen(x, y, Side.North) : isOpen(x, y - 1, Side.South)),
      isOpenBefore: (x, y) => (x < columns ? isOpen(x, y, Side.West) : isOpen(x - 1, y, Side.East)),
    },
    marks,
  );
}

/** Lays out cells that each name their place, from 0. Gives nothing unless they fill a rectangle. */
export function sidesOf(
  cells: readonly [x: number, y: number, walls: number][],
): Sides | undefined {
  const columns = cells.reduce((most, [x]) => Math.max(most, x + 1), 0);
  const rows = cells.reduce((most, [, y]) => Math.max(most, y + 1), 0);
  if (columns * rows !== cells.length || cells.some(([x, y]) => x < 0 || y < 0)) return undefined;
  const UNSET = 255;
  const walls = new Uint8Array(cells.length).fill(UNSET);
  for (const [x, y, sides] of cells) walls[y * columns + x] = sides;
  return walls.includes(UNSET) ? undefined : { columns, walls };
}
