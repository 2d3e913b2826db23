import type { Grid } from './grid/grid.ts';
import type { Recipe } from './recipe.ts';
import type { Piece } from './rules/rules.ts';
import type { RulesId } from './rules/table.ts';

/** The rules that a maze is played by, and the pieces as they stand at the start. */
export interface Puzzle {
  readonly rules: RulesId;
  readonly pieces: readonly Piece[];
}

/** A maze. Nothing in Clew changes one after it is made. */
export interface Maze {
  readonly grid: Grid;
  /** By cell: a bit for each slot that is open, the same from both sides of a passage. */
  readonly passages: Uint8Array;
  readonly start: number;
  /** Reaching any one of these solves the maze. A puzzle with keys may have none: its last key wins. */
  readonly goals: readonly number[];
  /** By cell: what a move into it costs, from 1 to 65,535. Absent where all cost 1, and under rules. */
  readonly costs?: Uint16Array;
  readonly puzzle?: Puzzle;
  /** What generates this maze. Absent once it is edited, and on one read from a picture or text. */
  readonly recipe?: Recipe;
}
