import { layOut } from '../core/grid/grid.ts';
import { shapes, type ShapeId } from '../core/grid/shapes.ts';
import type { Maze } from '../core/maze.ts';
import { choice, idsOf, readOption } from '../core/options.ts';
import { Random } from '../core/random.ts';
import { commonOptions, readRecipe, type Recipe, type RecipeInput } from '../core/recipe.ts';
import { rulesOption, type RulesId } from '../core/rules/table.ts';
import { readableSeed } from '../core/seeds.ts';
import { difficulty } from './difficulty.ts';
import { pickRecipe, type Range } from './pick.ts';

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

/** Under rules, a level is a number of cells and a challenge. */
const PUZZLES: Readonly<
  Record<RulesId, Record<LevelId, readonly [cells: number, challenge: number]>>
> = {
  keys: { easy: [48, 20], medium: [108, 40], hard: [192, 70], expert: [300, 100] },
  ice: { easy: [36, 25], medium: [63, 50], hard: [99, 65], expert: [140, 80] },
  minotaur: { easy: [30, 15], medium: [42, 35], hard: [63, 55], expert: [80, 75] },
};

/** What a level keeps of a recipe: all but its seed and size. */
export interface LevelBase extends RecipeInput {
  /** True for a maze that is taller than it is wide. */
  readonly portrait?: boolean;
}

const ASPECT = 4 / 3;
/** An outline leaves out about a third of its rectangle. */
const ROOM_FOR_MASK = 1.5;
/** With that room, and a whole last row or ring, a level's grid is at most this much larger. */
const MOST_GROWTH = 2;

/**
 * A recipe whose score is in a level's range, with a readable seed derived from `seed`. Where
 * `base` puts the range out of reach, it is the one that came closest.
 */
export function recipeAtLevel(level: LevelId, seed: string, base: LevelBase = {}): Recipe {
  const { portrait, ...settings } = base;
  const rules = readOption('rules', rulesOption, base.rules);
  const [cells, challenge] = rules === 'none' ? [levels[level].cells] : PUZZLES[rules][level];
  const shape = readOption('shape', commonOptions.shape, base.shape);
  const size = base.mask
    ? sizeFor(shape, cells * ROOM_FOR_MASK, 1)
    : sizeFor(shape, cells, portrait ? 1 / ASPECT : ASPECT);
  const random = new Random(seed, `level ${level}`);
  if (rules !== 'none')
    return readRecipe({ ...settings, size, challenge, seed: readableSeed(random) });
  return pickRecipe(
    () => ({ ...settings, size, seed: readableSeed(random) }),
    difficulty,
    levels[level],
  );
}

/** Whether a maze has a level's size and score, so that a time on it compares with the others. */
export function isAtLevel(maze: Maze, level: LevelId): boolean {
  const {
    grid: { size },
    recipe,
    puzzle,
  } = maze;
  const { least, most } = levels[level];
  const [cells, challenge] = puzzle ? PUZZLES[puzzle.rules][level] : [levels[level].cells];
  if (!recipe || size < cells || size > MOST_GROWTH * cells) return false;
  if (puzzle) return recipe.challenge === challenge;
  const score = difficulty(maze);
  return score >= least && score <= most;
}

/** The first size to hold so many cells, when grown in a proportion of width to height. */
function sizeFor(shape: ShapeId, cells: number, aspect: number): string {
  let [columns, rows] = [2, 2];
  for (;;) {
    const { size, width, height } = layOut({ shape, columns, rows });
    if (size >= cells) return `${columns}x${rows}`;
    if (shapes[shape].round) columns = ++rows;
    else if (width < height * aspect) columns++;
    else rows++;
  }
}
