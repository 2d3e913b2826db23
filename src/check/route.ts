import { InputError } from '../core/errors.ts';
import type { Grid } from '../core/grid/grid.ts';
import { grouped } from '../messages/numbers.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Lattice } from './lattices.ts';

const MOST_STEPS = 5_000_000;

/** One way to read an answer: the places that it names, from the start on. */
export interface Route {
  readonly lattice: Lattice;
  /** Ids on the lattice, solid tiles included, or `NO_CELL` for a place outside it. */
  readonly cells: ArrayLike<number>;
  /** The place at an index: as the answer wrote it or, where that names no places, in words. */
  readonly name: (index: number) => string | Phrase;
  /** How it was read. The first note is its `Counting`. */
  readonly notes: readonly Phrase[];
  /** What is wrong with it besides its steps. */
  readonly flaw?: { readonly problem: Phrase; readonly cell: number };
}

/** A way to count, such as "row, column, from 0, in tiles". */
export type Counting = Phrase;

export function isSameCounting(one: Counting, other: Counting | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function checkStepCount(steps: number): void {
  if (steps > MOST_STEPS) throw new InputError(say.checking.tooLong(grouped(MOST_STEPS)));
}

/** A cell by its row and column from 1, as Learn names it. With a step, the place that this leads to. */
export function placeName(
  { plan }: Grid,
  cell: number,
  [east, south]: readonly number[] = [0, 0],
): Phrase {
  const [row, column] = [Math.floor(cell / plan.columns) + south, (cell % plan.columns) + east];
  return (plan.solid ? say.checking.tile : say.place.cell)(row + 1, column + 1);
}
