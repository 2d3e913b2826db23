import type { Grid } from './grid/grid.ts';
import type { Recipe } from './recipe.ts';

/** A maze. Nothing in Clew changes one after it is made. */
export interface Maze {
  readonly grid: Grid;
  /** By cell: a bit for each slot that is open, the same from both sides of a passage. */
  readonly passages: Uint8Array;
  readonly start: number;
  /** Reaching any one of these solves the maze. */
  readonly goals: readonly number[];
  /** What generates this maze. Absent once it is edited, and on one read from a picture or text. */
  readonly recipe?: Recipe;
}
