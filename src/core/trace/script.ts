import type { Grid } from '../grid/grid.ts';
import { idsOf } from '../options.ts';
import { Mark } from './board.ts';
import type { LineName, ScriptId } from './wording.ts';

/**
 * A line of pseudocode, and what running it does to a cell. A step of a trace is one line run on
 * one cell, so the line that is lit and the change that is drawn cannot disagree.
 */
export interface Line {
  /** Its code and its sentence stand under this name in the script's wording. */
  readonly name: string;
  /** The mark that the cell gets. */
  readonly mark?: Mark;
  /** The step's slot becomes the cell's link: the way it was reached. */
  readonly link?: boolean;
  /** The wall in the step's slot comes down or goes up. It must not be so already. */
  readonly wall?: 'open' | 'close';
  /** The cell joins or leaves the script's list. */
  readonly list?: 'add' | 'remove';
  /** The head moves back along the cell's link. */
  readonly backtrack?: boolean;
  /** The step carries a number: a priority, a depth limit, the size of a region. */
  readonly valued?: boolean;
}

/** Which entry of a list leaves next. `lowest` goes by value; a bag is listed `newest` first. */
export type Order = 'newest' | 'oldest' | 'lowest';

/** An algorithm, or one phase of it, line by line. Plain data, without its words. */
export interface Script {
  readonly id: ScriptId;
  readonly lines: readonly Line[];
  /** Present where the algorithm keeps a stack, queue, heap or bag. */
  readonly order?: Order;
  /** True where the algorithm thinks in sets of joined cells, which are then shown in colours. */
  readonly sets?: boolean;
  /** True where its list holds regions, each named by a cell, and its slots are cuts through them. */
  readonly regions?: boolean;
}

/** What an algorithm reports its steps to. It must never affect the result. */
export interface Tracer {
  /** Called once, with the walls as they are before the first step. */
  begin(grid: Grid, passages: Uint8Array): void;
  /** The steps that follow are lines of this script. */
  phase(script: Script): void;
  step(line: number, cell: number, slot?: number, value?: number): void;
  /** The last step merged two sets. Only an algorithm that reorders its steps need say so. */
  merged(one: number, other: number, leader: number): void;
  /** Puts the steps so far in the order of a list of their numbers, and uses that list up. */
  reorder(order: Int32Array): void;
  /** Called last by a search over states, whose steps gave nodes in place of cells. */
  nameNodes(nodes: Nodes): void;
}

/** The tree of a search over states. All three are by node. */
export interface Nodes {
  readonly states: Float64Array;
  readonly parents: Int32Array;
  readonly cells: Int32Array;
}

export const MOST_LINES = 16;

/** The thread runs on to a cell. */
export const THREAD = { mark: Mark.Thread, link: true } as const;
/** The thread reels back from a cell. */
export const REEL = { mark: Mark.Abandoned, backtrack: true } as const;
/** The same two, where the thread is the algorithm's stack. */
export const PUSH = { ...THREAD, list: 'add' } as const;
export const POP = { ...REEL, list: 'remove' } as const;
/** A cell joins the frontier, to wait for its turn. */
export const DISCOVER = { mark: Mark.Frontier, link: true, list: 'add' } as const;
/** Its turn has come. */
export const EXPAND = { mark: Mark.Visited, list: 'remove' } as const;

/** Makes a script from the effects of its lines. `line.name` is the number to report for each. */
export function defineScript<Id extends ScriptId>(
  about: Omit<Script, 'lines'> & { readonly id: Id },
  effects: Readonly<Record<LineName<Id>, Omit<Line, 'name'>>>,
): { script: Script; line: Readonly<Record<LineName<Id>, number>> } {
  const names = idsOf(effects);
  const numbers = names.map((name, index) => [name, index]);
  return {
    script: { ...about, lines: names.map((name) => ({ name, ...effects[name] })) },
    line: Object.fromEntries(numbers) as Record<LineName<Id>, number>,
  };
}
