import { flood } from '../../../../core/distances.ts';
import { slotCount } from '../../../../core/grid/slots.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Reading } from '../../ends.ts';
import type { Mapping } from './sheet.ts';

/** A maze that fits a picture. Points of the maze are in cells from its top left corner. */
export interface Fit {
  /** It has no marks yet. */
  readonly reading: Reading;
  /** The pixel at a point of the maze. */
  readonly place: Mapping;
  /** Points of the maze at which the picture is not clearly what the maze says. */
  readonly unsure: readonly Point[];
}

/** Whether so many unsure places in so many cells are blemishes, or the sign of a wrong lattice. */
export function areFew(unsure: number, cells: number): boolean {
  return unsure <= Math.min(0.02 * cells + (cells >= 25 ? 1 : 0), 3 + 0.005 * cells);
}

/** A smaller shape without loops may be a letter. */
const LEAST_TELLING = 16;

/** True for a sure maze without loops or closed parts. No misreading comes to that by chance. */
export function isPerfect({ reading, unsure }: Fit): boolean {
  return unsure.length === 0 && reading.grid.cellCount >= LEAST_TELLING && isTree(reading);
}

/** The same for a maze that may have loops, but then two gaps. */
export function isSound({ reading, unsure }: Fit): boolean {
  const isTelling = reading.grid.cellCount >= LEAST_TELLING && reading.gaps.length === 2;
  return unsure.length === 0 && isTelling && isJoined(reading);
}

/** True where exactly one way joins any two cells. */
export function isTree(maze: Pick<Reading, 'grid' | 'passages'>): boolean {
  const ends = maze.passages.reduce((sum, open) => sum + slotCount(open), 0);
  return ends === 2 * (maze.grid.cellCount - 1) && isJoined(maze);
}

function isJoined(maze: Pick<Reading, 'grid' | 'passages'>): boolean {
  const first = Math.max(0, maze.passages.findIndex(Boolean));
  return flood(maze, [first]).order.length === maze.grid.cellCount;
}
