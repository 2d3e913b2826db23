import type { SlotSet } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';

/** A move is a slot, or this. Only squares have waits, and they leave the slot unused. */
export const WAIT = 4;

/** Something that stands on a cell of a puzzle. */
export interface Piece {
  readonly kind: 'key' | 'door' | 'minotaur';
  readonly cell: number;
  /** From 0 to 25, the same for a key and the doors that it opens. The Minotaur's is 0. */
  readonly pair: number;
}

/** How one maze is played. A state is a number that holds all that a move can change. */
export interface Rules {
  readonly start: number;
  /** The moves that can be made, for a state that is neither won nor lost. */
  moves(state: number): SlotSet;
  after(state: number, move: number): number;
  /** Where the player stands. */
  cellOf(state: number): number;
  isWon(state: number): boolean;
  isLost(state: number): boolean;
  /** The moves to a win, never too many. */
  estimate(state: number): number;
  /** The pieces that still stand, where they stand. */
  pieces(state: number): readonly Piece[];
}

/** What the search for a good puzzle climbs towards. */
export interface Aim {
  /** The fewest moves at `challenge` 0, and at 100 on so many cells. */
  readonly fewest: number;
  readonly most: (cells: number) => number;
  /** True where no move may leave the player without a way to win. */
  readonly forgiving?: boolean;
}

/** One row of the table of rules. */
export interface RuleSet {
  readonly pieces: readonly Piece['kind'][];
  /** The most cells of a puzzle, and the fewest and most of one that is made from a recipe. */
  readonly mostCells: number;
  readonly generated: { readonly least: number; readonly most: number };
  /** True where it is played move by move, on an open board of squares, not along corridors. */
  readonly onBoard?: boolean;
  /** Absent where a puzzle is made by locking a carved maze's passages instead. */
  readonly aim?: Aim;
  readonly levels: Readonly<
    Record<'easy' | 'medium' | 'hard' | 'expert', readonly [cells: number, challenge: number]>
  >;
  on(maze: Maze): Rules;
}
