import { InputError } from '../core/errors.ts';
import { grouped } from '../messages/numbers.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Lattice } from './lattices.ts';

const MOST_STEPS = 5_000_000;

/** One way to read an answer: the places that it names, from the start on. */
export interface Route {
  readonly lattice: Lattice;
  /** Ids on the lattice, solid tiles included, or `NO_CELL` for a place outside it. */
  readonly cells: ArrayLike<number>;
  /** What the answer calls the place at an index. */
  readonly name: (index: number) => string;
  /** How it was read. */
  readonly notes: readonly Phrase[];
  /** What is wrong with it besides its steps. */
  readonly flaw?: { readonly problem: Phrase; readonly cell: number };
}

export function checkStepCount(steps: number): void {
  if (steps > MOST_STEPS) throw new InputError(say.checking.tooLong(grouped(MOST_STEPS)));
}

/** A cell as `(x, y)`, counted from 0. */
export function placeName(cell: number, columns: number): string {
  return `(${cell % columns}, ${Math.floor(cell / columns)})`;
}
