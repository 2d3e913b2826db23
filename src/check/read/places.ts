// Settles what a list of numbers means: which comes first, from 0 or 1, in tiles or cells.
import { InputError } from '../../core/errors.ts';
import { isPlainSquares } from '../../core/grid/diagonals.ts';
import { NO_CELL } from '../../core/grid/layout.ts';
import { NO_SLOT, slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { moveTo } from '../../core/rules/lines.ts';
import { rulesOf } from '../../core/rules/table.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { follow, type Outcome } from '../follow.ts';
import { latticeIn, otherLattice, ownLattice, type Lattice } from '../lattices.ts';
import { checkStepCount, isSameCounting, type Counting, type Route } from '../route.ts';
import type { Numbers } from './numbers.ts';

const { read } = say.checking;

/** So many places tell the readings apart. */
const SAMPLE = 500;
/** How many sound steps an end in the right place is worth. */
const END_WEIGHT = 2;

/** A way to count places. */
interface Frame {
  readonly lattice: Lattice;
  readonly length: number;
  /** What a sound place counts for. The same numbers make twice as many ids as pairs. */
  readonly weight: number;
  /** How many unusual things it supposes, such as counting from 1. */
  readonly liberties: number;
  readonly cellAt: (index: number) => number;
  readonly name: (index: number) => string;
  readonly nameOf: (cell: number) => string;
  readonly note: Phrase;
}

interface Reading {
  readonly frame: Frame;
  readonly backwards: boolean;
}

/** Follows the reading that fits best. `exact` takes pairs as column and row from 0, on the maze itself. */
export function followPlaces(
  maze: Maze,
  numbers: Numbers,
  { exact, counting }: { exact?: boolean; counting?: Counting },
): Outcome {
  const { form, values } = numbers;
  checkStepCount(values.length / (form === 'ids' ? 1 : 2) - 1);
  const frames = [
    ...(form === 'ids' ? [] : pairFrames(maze, numbers)),
    ...(form === 'pairs' ? [] : [idFrame(maze, values)]),
  ];
  if (frames.length === 0) throw new InputError(say.checking.needsIds(maze.grid.plan.shape));
  const known = frames.filter(({ note }, at) =>
    exact ? at === 0 : isSameCounting(note, counting),
  );
  const readings = (known.length > 0 ? known : frames)
    .flatMap((frame) => [false, true].map((backwards) => ({ frame, backwards })))
    .map((reading) => ({ ...reading, fit: fitOf(reading) }))
    .sort((one, other) => other.fit - one.fit);
  // A reading that fits far worse than another is not what was meant, even if it happens to work.
  const likely = readings.filter(({ fit }) => fit >= readings[0].fit - END_WEIGHT);
  let best: (Outcome & Reading) | undefined;
  for (const reading of likely) {
    const outcome = { ...follow(routeOf(reading)), ...reading };
    if (!best || !outcome.fault) best = outcome;
    if (!outcome.fault) break;
  }
  // A far-fetched reading must not rescue an answer that, read plainly, is sound but stops short.
  for (const reading of readings.filter((each) => overrules(maze, each, best!))) {
    const plain = follow(routeOf(reading));
    if (plain.fault?.index === plain.route.cells.length) return plain;
  }
  return best!;
}

/** Whether a reading that stops short is likelier to be what was meant than `other`. */
function overrules(maze: Maze, reading: Reading, other: Reading): boolean {
  const { frame, backwards } = reading;
  const { grid, passages, start, goals } = frame.lattice.maze;
  const isAsGiven = maze.grid.plan.solid && frame.lattice.unit === 'tiles';
  if (
    isAsGiven &&
    other.frame.lattice.unit === 'cells' &&
    placeAt(reading, 0) === start &&
    !backwards
  )
    return true;
  const last = placeAt(reading, frame.length - 1);
  return (
    libertiesOf(reading) < libertiesOf(other) &&
    grid.has(last) &&
    slotsOf(passages[last]).some((slot) => goals.includes(grid.neighbour(last, slot)))
  );
}

function libertiesOf(reading: Reading): number {
  return reading.frame.liberties + Number(reading.backwards) + Number(lacksStart(reading));
}

function placeAt({ frame, backwards }: Reading, index: number): number {
  return frame.cellAt(backwards ? frame.length - 1 - index : index);
}

function routeOf(reading: Reading): Route {
  const { frame, backwards } = reading;
  const { lattice, length } = frame;
  const { start } = lattice.maze;
  const added = Number(lacksStart(reading));
  const cells = new Int32Array(length + added).fill(start);
  for (let index = 0; index < length; index++) cells[index + added] = placeAt(reading, index);
  return {
    lattice,
    cells,
    name: (index) =>
      index < added
        ? frame.nameOf(start)
        : frame.name(backwards ? cells.length - 1 - index : index - added),
    notes: [
      frame.note,
      ...(backwards ? [read.goalFirst()] : []),
      ...(added ? [read.noStart()] : []),
    ],
  };
}

function lacksStart(reading: Reading): boolean {
  const { maze } = reading.frame.lattice;
  const cell = placeAt(reading, 0);
  const rules = rulesOf(maze);
  return cell !== maze.start && moveTo(rules, rules.start, cell) !== NO_SLOT;
}

/** Counts the places that join an earlier one, past any bad step, so that an early slip misleads nobody. */
function fitOf(reading: Reading): number {
  const { lattice, length, weight, cellAt } = reading.frame;
  const { grid, passages, start, goals } = lattice.maze;
  const seen = new Set<number>();
  let fit = goals.includes(placeAt(reading, length - 1)) ? END_WEIGHT : 0;
  if (placeAt(reading, 0) === start) fit += END_WEIGHT;
  else if (lacksStart(reading)) fit += END_WEIGHT / 2;
  // The same stretch either way round, or the ends would not be what decides the direction.
  for (let index = 0; index < Math.min(length, SAMPLE); index++) {
    const cell = cellAt(index);
    if (!grid.has(cell)) continue;
    const joins = slotsOf(passages[cell]).some((slot) => seen.has(grid.neighbour(cell, slot)));
    fit += joins || seen.has(cell) ? weight : weight / 4;
    seen.add(cell);
  }
  return fit;
}

function idFrame(maze: Maze, ids: readonly number[]): Frame {
  return {
    lattice: ownLattice(maze),
    length: ids.length,
    weight: 0.5,
    liberties: 1,
    cellAt: (index) => (ids[index] >= 0 && ids[index] < maze.grid.size ? ids[index] : NO_CELL),
    name: (index) => String(ids[index]),
    nameOf: String,
    note: read.ids(),
  };
}

/** The plainest comes first. */
function pairFrames(maze: Maze, { values, rowFirst }: Numbers): Frame[] {
  if (!maze.grid.layout.lattice) return [];
  const scales = [ownLattice(maze), otherLattice(maze)].flatMap((lattice) =>
    lattice ? [{ lattice, stride: 1 }] : [],
  );
  // Programs that work on tiles often step from the middle of one cell to the next.
  const cells = isPlainSquares(maze.grid) && latticeIn('cells', maze);
  if (cells) scales.push({ lattice: cells, stride: 2 });
  return scales.flatMap(({ lattice, stride }) =>
    [0, 1].flatMap((base) =>
      (rowFirst === undefined ? [false, true] : [rowFirst]).map((swapped): Frame => {
        const { columns, rows } = lattice.maze.grid.plan;
        const origin = base + stride - 1;
        const [xAt, yAt] = swapped ? [1, 0] : [0, 1];
        const isWithin = (value: number, count: number): boolean =>
          Number.isInteger(value) && value >= 0 && value < count;
        return {
          lattice,
          length: values.length / 2,
          weight: 1,
          liberties: base + Number(lattice.unit === 'cells' && maze.grid.plan.solid === true),
          cellAt(index) {
            const x = (values[2 * index + xAt] - origin) / stride;
            const y = (values[2 * index + yAt] - origin) / stride;
            return isWithin(x, columns) && isWithin(y, rows) ? y * columns + x : NO_CELL;
          },
          name: (index) => `(${values[2 * index]}, ${values[2 * index + 1]})`,
          nameOf(cell) {
            const place = [cell % columns, Math.floor(cell / columns)];
            return `(${place[xAt] * stride + origin}, ${place[yAt] * stride + origin})`;
          },
          note: read.places(
            swapped ? read.rowFirst() : read.columnFirst(),
            base,
            say.checking.units[stride === 2 ? 'tiles' : lattice.unit](),
          ),
        };
      }),
    ),
  );
}
