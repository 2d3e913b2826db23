import type { Grid } from '../grid/grid.ts';
import type { Layout } from '../grid/layout.ts';
import type { Options, Values } from '../options.ts';
import type { Random } from '../random.ts';
import type { Script, Tracer } from '../trace/script.ts';

/** What a generator works on. */
export interface Carving {
  readonly grid: Grid;
  /** All closed at first, or all open for a generator that adds walls. */
  readonly passages: Uint8Array;
  readonly random: Random;
  readonly trace?: Tracer;
}

/** What a generator may know of a grid before it is built. */
export interface Site {
  readonly layout: Layout;
  readonly masked: boolean;
  readonly woven: boolean;
}

/** One row of the table of generators. */
export interface Generator<Settings extends Options = Options> {
  readonly title: string;
  /** One line, for menus and `--help`. */
  readonly summary: string;
  readonly script: Script;
  readonly options: Settings;
  readonly addsWalls?: boolean;
  /** Why it cannot carve a grid, if it cannot, as words to follow its id: "needs…". */
  declines?(site: Site): string | undefined;
  carve(carving: Carving, options: Values<Settings>): void;
}

export function defineGenerator<Settings extends Options>(
  generator: Generator<Settings>,
): Generator<Settings> {
  return generator;
}

/** A random cell that the mask keeps. */
export function randomCell({ grid, random }: Carving): number {
  let cell = random.below(grid.size);
  while (!grid.has(cell)) cell = (cell + 1) % grid.size;
  return cell;
}
