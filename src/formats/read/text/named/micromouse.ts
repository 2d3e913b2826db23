// A micromouse starts at the bottom left and seeks the centre, so its files seldom mark either.
import { flood } from '../../../../core/distances.ts';
import { hasSlot } from '../../../../core/grid/slots.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../../core/grid/square.ts';
import { say } from '../../../../messages/phrase.ts';
import type { Reading } from '../../ends.ts';
import { firstClash, isWalledIn, readSides } from './sides.ts';

/** The classic maze and the half-size one. */
const CONTEST_SIDES = [16, 32];

/** Reads a `.maz`: a byte a cell, column by column from the bottom left. Gives nothing for other bytes. */
export function readMouseBytes(bytes: ArrayLike<number>): Reading | undefined {
  const columns = Math.sqrt(bytes.length);
  if (!CONTEST_SIDES.includes(columns)) return undefined;
  // The upper half of a byte is the mouse's own notes.
  const walls = Uint8Array.from(
    bytes,
    (_, cell) => bytes[((cell % columns) + 1) * columns - 1 - Math.floor(cell / columns)] & 15,
  );
  const sides = { columns, walls };
  const isText = Array.from(bytes).every((byte) => byte >= 9);
  if (!isWalledIn(sides) || (isText && firstClash(sides) >= 0)) return undefined;
  return asMicromouse(readSides(sides));
}

/** True for the size, the start cell and the open centre that the rules of a contest demand. */
export function isContestMaze({ grid, passages }: Reading): boolean {
  const { columns, rows } = grid.plan;
  if (columns !== rows || !CONTEST_SIDES.includes(columns)) return false;
  const [first, , , last] = centreOf(columns, rows);
  const opens = (cell: number, ...slots: number[]): boolean =>
    slots.every((slot) => hasSlot(passages[cell], slot));
  const start = grid.size - columns;
  return opens(first, EAST, SOUTH) && opens(last, NORTH, WEST) && !opens(start, EAST);
}

/** Gives a closed maze the ends of a contest, where it marks none of its own. */
export function asMicromouse(reading: Reading): Reading {
  const { grid, marks, gaps, notes } = reading;
  const { columns, rows } = grid.plan;
  if (gaps.length > 0 || marks.pieces?.length) return reading;
  const corner = grid.size - columns;
  const start = marks.start ?? corner;
  if (marks.goals.includes(start) || (start !== corner && marks.goals.length === 0)) return reading;
  const added = marks.start === undefined ? [say.impliedEnds.mouseStart()] : [];
  let { goals } = marks;
  const centre = centreOf(columns, rows);
  // A small practice maze takes only a corner of the board.
  const spreads = (): boolean =>
    flood(reading, [start]).order.some(
      (cell) => cell % columns >= centre[0] % columns || cell < centre.at(-1)!,
    );
  if (goals.length === 0 && !centre.includes(start) && spreads()) {
    goals = centre;
    added.push(say.impliedEnds.mouseGoal());
  }
  return { ...reading, marks: { start, goals }, notes: [...notes, ...added] };
}

function centreOf(columns: number, rows: number): number[] {
  const middles = (count: number): number[] => [...new Set([(count - 1) >> 1, count >> 1])];
  return middles(rows).flatMap((row) => middles(columns).map((column) => row * columns + column));
}
