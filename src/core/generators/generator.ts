import { say, type Phrase } from '../../messages/phrase.ts';
import type { Grid } from '../grid/grid.ts';
import type { Layout } from '../grid/layout.ts';
import type { SlotSet } from '../grid/slots.ts';
import type { Options, Values } from '../options.ts';
import type { Random } from '../random.ts';
import type { Script, Tracer } from '../trace/script.ts';

/** What a generator works on. */
export interface Carving {
  readonly grid: Grid;
  /** All closed at first, or all open for a generator that adds walls. */
  readonly passages: Uint8Array;
  readonly random: Random;
  /** Chambers are many, so they share the array that `notesOf` gives. */
  readonly notes?: Int32Array;
  /** The only cells to carve, if not all. The others then look carved already in `passages`. */
  readonly chamber?: Int32Array;
  readonly trace?: Tracer;
}

/** What a generator may know of a grid before it is built. */
export interface Site {
  /** Its own id, for the reason that it may give. */
  readonly algo: string;
  readonly layout: Layout;
  readonly masked: boolean;
  readonly woven: boolean;
}

/** One row of the table of generators. */
export interface Generator<Settings extends Options = Options> {
  readonly script: Script;
  readonly options: Settings;
  readonly addsWalls?: boolean;
  /** Whether it walks at random, which is slow along a corridor. */
  readonly walks?: boolean;
  /** Why it cannot carve a grid, if it cannot. */
  declines?(site: Site): Phrase | undefined;
  carve(carving: Carving, options: Values<Settings>): void;
}

export function defineGenerator<Settings extends Options>(
  generator: Generator<Settings>,
): Generator<Settings> {
  return generator;
}

/** By cell: a number for the generator's own use, 0 at first. */
export function notesOf({ grid, notes }: Carving): Int32Array {
  return notes ?? new Int32Array(grid.size);
}

/** How many cells there are to carve. */
export function cellCountOf({ grid, chamber }: Carving): number {
  return chamber?.length ?? grid.cellCount;
}

/** A random one of the cells to carve. */
export function randomCell({
  grid,
  random,
  chamber,
}: Pick<Carving, 'grid' | 'random' | 'chamber'>): number {
  if (chamber) return random.pick(chamber);
  let cell = random.below(grid.size);
  while (!grid.has(cell)) cell = random.below(grid.size);
  return cell;
}

/** The slots of a cell that lead to a neighbour which no passage has reached yet. */
export function waysToUnvisited({ grid, passages }: Carving, cell: number): SlotSet {
  return grid.unflagged(cell, passages);
}

export function isVisited({ passages }: Carving, cell: number): boolean {
  return passages[cell] !== 0;
}

/** Declines every grid in which some cell lacks the neighbour beside it or below it. */
export function needsRows({ algo, layout, masked, woven }: Site): Phrase | undefined {
  if (!layout.lattice?.stacked) return say.recipe.needsRows(algo);
  if (masked) return say.recipe.maskBreaksRows(algo);
  return woven ? say.recipe.weaveBreaksRows(algo) : undefined;
}

/** A mask can be one thin corridor, which a random walk takes its length squared to cross. */
const MOST_MASKED_CELLS = 256 * 256;

/** Declines grids that a random walk would take too long over. */
export function walksAtMost(cells: number): Generator['declines'] {
  return ({ algo, layout, masked }) => {
    const most = masked ? MOST_MASKED_CELLS : cells;
    if (layout.size <= most) return undefined;
    return say.recipe[masked ? 'tooManyMasked' : 'tooManyCells'](algo, most, layout.size);
  };
}
