import type { Maze } from '../core/maze.ts';
import { choice, idsOf } from '../core/options.ts';
import { ruleSets } from '../core/rules/table.ts';
import { difficulty } from './difficulty.ts';
import type { Range } from './pick.ts';

/** A size, and the range of `difficulty` to pick from. */
export interface Level extends Range {
  /** About how many cells its mazes have. */
  readonly cells: number;
}

const table = {
  easy: { cells: 100, least: 12, most: 23 },
  medium: { cells: 220, least: 28, most: 44 },
  hard: { cells: 480, least: 50, most: 80 },
  expert: { cells: 1200, least: 90, most: 180 },
};

export type LevelId = keyof typeof table;

/** Every level, by id, easiest first. */
export const levels: Readonly<Record<LevelId, Level>> = table;

export const levelOption = choice<LevelId>(idsOf(levels));

/** With room for an outline, and a whole last row or ring, a level's grid is at most this much larger. */
const MOST_GROWTH = 2;

/** Whether a maze has a level's size and score, so that a time on it compares with the others. */
export function isAtLevel(maze: Maze, level: LevelId): boolean {
  const {
    grid: { size },
    recipe,
    puzzle,
  } = maze;
  const { least, most } = levels[level];
  const [cells, challenge] = puzzle ? ruleSets[puzzle.rules].levels[level] : [levels[level].cells];
  if (!recipe || size < cells || size > MOST_GROWTH * cells) return false;
  if (puzzle) return recipe.challenge === challenge;
  const score = difficulty(maze);
  return score >= least && score <= most;
}
