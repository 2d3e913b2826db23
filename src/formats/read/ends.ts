import { flood } from '../../core/distances.ts';
import { InputError, quote } from '../../core/errors.ts';
import { Grid } from '../../core/grid/grid.ts';
import { LONGEST_SIDE } from '../../core/grid/layout.ts';
import { firstOf, hasAny, restOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import type { Piece } from '../../core/rules/rules.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import type { SignUse } from './text/legend/roles.ts';
import { anyOf } from './text/signs.ts';
import { lineError, type TextLine } from './text/lines.ts';
import { meaningOf, STAND_INS } from './text/stand-ins.ts';

export const START_SIGNS = 'SAP@';
export const GOAL_SIGNS = 'EBGF';

/** The ends and the pieces that a file marks. */
export interface Marks {
  readonly start?: number;
  readonly goals: readonly number[];
  readonly pieces?: readonly Piece[];
}

/** What a reader found: square cells, and whatever the file says of the ends. */
export interface Reading extends Pick<Maze, 'grid' | 'passages' | 'costs'> {
  readonly marks: Marks;
  /** One cell for each gap in the border, in reading order. */
  readonly gaps: readonly number[];
  readonly notes: Phrase[];
  /** Where the maze was drawn in signs: what each was taken for. */
  readonly signs?: readonly SignUse[];
}

/** @throws InputError where a file's maze is over the limit. */
export function checkSize(columns: number, rows: number): void {
  if (columns > LONGEST_SIDE || rows > LONGEST_SIDE) {
    throw new InputError(say.reading.largeMaze(columns, rows, LONGEST_SIDE));
  }
  if (columns * rows < 2) throw new InputError(say.reading.tooSmall());
}

export function squareGrid(columns: number, rows: number, floor?: Uint8Array): Grid {
  return new Grid({ shape: 'square', columns, rows, ...(floor && { mask: floor, solid: true }) });
}

/** Finds the start, the goals and the pieces in rows of text. Without `signs`, the usual capitals are the ends. */
export function findMarks(
  rows: readonly TextLine[],
  cellAt: (column: number, row: number) => number,
  signs?: [starts: string, goals: string],
): Marks {
  const [starts, goalSigns] = signs ?? [START_SIGNS, GOAL_SIGNS];
  const pattern = new RegExp(`[${anyOf(starts + goalSigns)}${STAND_INS}]`, 'g');
  const pieces = new Map<string, Piece>();
  const goals = new Set<number>();
  let start: number | undefined;
  let goalSign: string | undefined;
  for (const [row, line] of rows.entries()) {
    for (const { 0: sign, index } of line.text.matchAll(pattern)) {
      const cell = cellAt(index, row);
      const piece = meaningOf(sign);
      if (piece) {
        // A sign may fill its cell, as in `MM`.
        pieces.set(sign + cell, { kind: piece.kind, cell, pair: piece.pair });
        if (piece.onGoal) goals.add(cell);
      } else if (starts.includes(sign)) {
        if ((start ??= cell) !== cell) throw lineError(line, say.reading.secondStart(quote(sign)));
      } else if ((goalSign ??= sign) === sign || signs) {
        goals.add(cell);
      } else {
        throw lineError(line, say.reading.twoGoalSigns(quote(goalSign), quote(sign)));
      }
    }
  }
  return { start, goals: [...goals], pieces: [...pieces.values()] };
}

/** Settles the start and the goals, with a note wherever the file did not. */
export function placeEnds(reading: Reading): Pick<Maze, 'start' | 'goals'> & { note?: Phrase } {
  const { grid, marks } = reading;
  const { start, goals } = marks;
  const place = (cell: number): string =>
    `${cell % grid.plan.columns},${Math.floor(cell / grid.plan.columns)}`;
  if (start !== undefined && goals.length > 0) return { start, goals };

  const marked = start === undefined ? goals : [start];
  const gaps = reading.gaps.filter((gap) => !marked.includes(gap));
  if (marked.length > 0) {
    const other = gaps.length === 1 ? gaps[0] : flood(reading, marked).order.at(-1)!;
    const missing = say.reading[start === undefined ? 'start' : 'goal'];
    if (marked.includes(other)) throw new InputError(missing.noPlace());
    const note = missing[gaps.length === 1 ? 'atGap' : 'farthest'](place(other));
    return start === undefined ? { start: other, goals, note } : { start, goals: [other], note };
  }
  const [from, to] = gaps.length === 2 ? gaps : farCorners(reading);
  const note = say.reading[gaps.length === 2 ? 'endsAtGaps' : 'endsChosen'](place(from), place(to));
  return { start: from, goals: [to], note };
}

/** The corner tiles where both are floor; else the first and last cell of the largest region. */
function farCorners({ grid, passages }: Reading): [number, number] {
  if (grid.plan.solid && grid.has(0) && grid.has(grid.size - 1)) return [0, grid.size - 1];
  const seen = new Uint8Array(grid.size);
  // A stack keeps to one part of memory, where a queue would sweep all of it again and again.
  const stack = new Int32Array(grid.cellCount);
  let best = { count: 0, first: 0, last: 0 };
  for (let first = 0; first < grid.size; first++) {
    if (seen[first] || passages[first] === 0) continue;
    let [count, last, waiting] = [0, first, 1];
    stack[0] = first;
    seen[first] = 1;
    while (waiting > 0) {
      const cell = stack[--waiting];
      count++;
      last = Math.max(last, cell);
      for (
        let ways = grid.unflagged(cell, seen, passages[cell]);
        hasAny(ways);
        ways = restOf(ways)
      ) {
        const next = grid.neighbour(cell, firstOf(ways));
        seen[next] = 1;
        stack[waiting++] = next;
      }
    }
    if (count > best.count) best = { count, first, last };
  }
  if (best.count === 0) throw new InputError(say.reading.nothingJoined());
  return [best.first, best.last];
}
