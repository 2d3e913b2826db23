// The start and the goal of a maze that fits a picture.
import type { Point } from '../../../../core/grid/geometry.ts';
import { NO_CELL } from '../../../../core/grid/layout.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../../core/grid/square.ts';
import { say, type Phrase } from '../../../../messages/phrase.ts';
import { placeEnds, type Reading } from '../../ends.ts';
import type { Sign } from '../ink/sight.ts';
import type { Corrections } from '../reading.ts';
import type { Mapping } from './sheet.ts';

export interface Ends {
  readonly start: number;
  readonly goal: number;
  readonly note?: Phrase;
  readonly doubt?: Phrase;
}

/** A mark outside the maze points at a gap within so many cells. */
const NEAR_GAP = 5;

/** `locate` gives the point of the maze at a pixel. Without `signs`, the ends are those of a file. */
export function endsOf(
  reading: Reading,
  locate: Mapping,
  signs: readonly Sign[] | undefined,
  corrections: Corrections,
): Ends {
  const [from, to] = [corrections.from, corrections.to].map(
    (pixel) => pixel && nearestCell(reading, locate(pixel)),
  );
  if (from !== undefined && to !== undefined) return { start: from, goal: to };
  const { start, goal, note, doubt } = signs ? pictured(reading, locate, signs) : filed(reading);
  // An end that is moved onto the other changes places with it.
  if (from !== undefined) return { start: from, goal: from === goal ? start : goal, doubt };
  if (to !== undefined) return { start: to === start ? goal : start, goal: to, doubt };
  return { start, goal, note, doubt };
}

function pictured(reading: Reading, locate: Mapping, signs: readonly Sign[]): Ends {
  const marked = (role?: Sign['role']): number[] =>
    signs
      .filter((sign) => sign.role === role)
      .map(({ centre }) => cellMarked(reading, locate(centre)))
      .filter((cell, at, all) => cell !== NO_CELL && all.indexOf(cell) === at);
  const start = marked('start').at(0);
  const goal = marked('goal').find((cell) => cell !== start);
  if (start !== undefined && goal !== undefined) return { start, goal };

  const known = start ?? goal;
  const gaps = reading.gaps.filter((gap) => gap !== known);
  const loose = marked().filter((cell) => cell !== known && !gaps.includes(cell));
  const wanted = known === undefined ? 2 : 1;
  if (gaps.length === wanted) return filed(reading, start, goal);

  const room = middleRoom(reading);
  for (const others of [loose, room === undefined ? [] : [room]]) {
    const found = [...gaps, ...others];
    if (found.length !== wanted) continue;
    const [first, last] = known === undefined ? found : start === undefined ? [found[0], known] : [known, found[0]];
    return { start: first, goal: last, note: others === loose ? undefined : say.ruling.goalInMiddle() };
  }
  const isBare = known === undefined && gaps.length + loose.length === 0;
  return { ...filed(reading, start, goal), doubt: isBare ? undefined : say.ruling.endsUnclear() };
}

function filed(reading: Reading, start?: number, goal?: number): Ends {
  const placed = placeEnds({ ...reading, marks: { start, goals: goal === undefined ? [] : [goal] } });
  return { start: placed.start, goal: placed.goals[0], note: placed.note };
}

/** A mark in or beside a gap belongs to the cell behind it. */
function cellMarked({ grid, gaps }: Reading, point: Point): number {
  const under = grid.cellAt(point.x, point.y);
  if (under !== NO_CELL) return under;
  const away = (cell: number): number => distance(grid.layout.centre(cell), point);
  const [gap] = gaps.toSorted((one, other) => away(one) - away(other));
  if (gap !== undefined && away(gap) <= NEAR_GAP * (grid.plan.solid ? 2 : 1)) return gap;
  const beside = nearestCell({ grid }, point);
  return away(beside) <= 1.5 ? beside : NO_CELL;
}

function nearestCell({ grid }: Pick<Reading, 'grid'>, point: Point): number {
  let best = grid.cellAt(point.x, point.y);
  if (best !== NO_CELL) return best;
  for (let cell = 0, least = Infinity; cell < grid.size; cell++) {
    const away = grid.has(cell) ? distance(grid.layout.centre(cell), point) : Infinity;
    if (away < least) [best, least] = [cell, away];
  }
  return best;
}

/** The middle cell, where it lies in a room: open floor that is at least two cells each way. */
function middleRoom({ grid, passages }: Reading): number | undefined {
  const cell = grid.cellAt((grid.plan.columns - 0.5) / 2, (grid.plan.rows - 0.5) / 2);
  if (cell === NO_CELL) return undefined;
  const opens = (at: number, slot: number): boolean => (passages[at] & (1 << slot)) !== 0;
  const isRoom = [NORTH, EAST, SOUTH, WEST].some((slot) => {
    const next = (slot + 1) % 4;
    return [[slot, next], [next, slot]].every(([one, other]) => opens(cell, one) && opens(grid.neighbour(cell, one), other));
  });
  return isRoom ? cell : undefined;
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
