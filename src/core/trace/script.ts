import type { Grid } from '../grid/grid.ts';
import { Mark } from './board.ts';

/**
 * A line of pseudocode, and what running it does to a cell. A step of a trace is one line run on
 * one cell, so the line that is lit and the change that is drawn cannot disagree.
 */
export interface Line {
  readonly code: string;
  /** One plain sentence on the step. `{cell}` and `{value}` are filled in. */
  readonly says?: string;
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

/** An algorithm, or one phase of it, as a student reads it. Plain data. */
export interface Script {
  readonly title: string;
  readonly lines: readonly Line[];
  /** The stack, queue, heap or bag that the algorithm keeps. */
  readonly list?: {
    readonly title: string;
    /** Which entry leaves next. `lowest` goes by value; a bag is listed `newest` first. */
    readonly order: 'newest' | 'oldest' | 'lowest';
    /** What the value of an entry means, where entries have one. */
    readonly value?: string;
  };
  /** True where the algorithm thinks in sets of joined cells, which are then shown in colours. */
  readonly sets?: boolean;
  /** What marks mean here, where their usual names do not fit. */
  readonly legend?: Partial<Record<Mark, string>>;
}

/** What an algorithm reports its steps to. It must never affect the result. */
export interface Tracer {
  /** Called once, with the walls as they are before the first step. */
  begin(grid: Grid, passages: Uint8Array): void;
  /** The steps that follow are lines of this script. */
  phase(script: Script): void;
  step(line: number, cell: number, slot?: number, value?: number): void;
}

export const MOST_LINES = 32;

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

/** Makes a script from named lines. `line.name` is the number to report for each. */
export function defineScript<Name extends string>(
  about: Omit<Script, 'lines'>,
  lines: Readonly<Record<Name, Line>>,
): { script: Script; line: Readonly<Record<Name, number>> } {
  const numbers = Object.keys(lines).map((name, index) => [name, index]);
  return {
    script: { ...about, lines: Object.values(lines) },
    line: Object.fromEntries(numbers) as Record<Name, number>,
  };
}
