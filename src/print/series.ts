import { InputError } from '../core/errors.ts';
import { generateMaze } from '../core/generate.ts';
import type { GridPlan } from '../core/grid/grid.ts';
import { isDrawn } from '../core/grid/mask-text.ts';
import type { Maze } from '../core/maze.ts';
import { LONGEST_SEED, planOf, readRecipe, type Recipe } from '../core/recipe.ts';
import type { RulesId } from '../core/rules/table.ts';
import { bandsOf, NAMED_BANDS, type Band } from '../draw/terrain-bands.ts';
import { writeLink } from '../formats/link.ts';
import { mazeKey } from '../formats/save/key.ts';
import { recipeAtLevel } from '../game/level-recipes.ts';
import { levelOption, type LevelId } from '../game/levels.ts';
import { say } from '../messages/phrase.ts';
import { gradeOf, levelAt, pickedAt, sizedAt } from './grading.ts';
import type { Kinds } from './mix.ts';
import type { WorksheetSettings } from './options.ts';

/** What a solver must be told of a maze. */
export interface Task {
  readonly rules?: RulesId;
  /** Present where it has terrain. */
  readonly bands?: readonly Band[];
  /** True where there is no goal, and the last key wins. */
  readonly gathering?: boolean;
}

/** One maze of a worksheet, not made until it is drawn. */
export interface Exercise extends Task {
  readonly plan: GridPlan;
  readonly recipe?: Recipe;
  readonly level?: LevelId;
  /** The query and fragment that open it in the game. */
  readonly link?: string;
  readonly make: () => Maze;
}

export interface Series {
  readonly count: number;
  /** An exercise of each size and kind in the series, by which its pages can be planned. */
  readonly samples: readonly Exercise[];
  at(index: number): Exercise;
}

/** A maze that is printed as it is. */
export interface GivenMaze {
  readonly maze: Maze;
  /** The query and fragment that open the maze, where it has no recipe. */
  readonly link?: string;
}

/** A series, if there is one, and then the given mazes. */
export function followedBy(series: Series | undefined, given: readonly GivenMaze[]): Series {
  const exercises = given.map(({ maze, link = maze.recipe && writeLink(maze.recipe) }) => ({
    plan: maze.grid.plan,
    recipe: maze.recipe,
    rules: maze.puzzle?.rules,
    bands: maze.costs && bandsOf(maze.costs),
    gathering: maze.goals.length === 0,
    link,
    make: () => maze,
  }));
  const before = series?.count ?? 0;
  return {
    count: before + exercises.length,
    samples: [...(series?.samples ?? []), ...exercises],
    at: (index) => (index < before ? series!.at(index) : exercises[index - before]),
  };
}

/**
 * Mazes of some kinds, whose seeds follow from the recipe's own: `fox`, `fox-2`, `fox-3`. Where a
 * level sizes them, they have about the proportion `aspect` of width to height.
 */
export function seriesFrom(kinds: Kinds, settings: WorksheetSettings, aspect: number): Series {
  const { count, level, book } = settings;
  const seeded = (index: number, number: number): Recipe =>
    readRecipe({ ...kinds.at(index), seed: numbered(kinds.at(index).seed, number) });
  if (level === 'recipe') {
    const choose = (index: number, number: number): Exercise => exerciseOf(seeded(index, number));
    return { count, samples: samplesOf(count, kinds.at, choose), at: distinct(choose) };
  }
  if (book || level.includes('-')) {
    const recipes = Array.from({ length: count }, (_, index) => seeded(index, index + 1));
    const outlines = recipes.some(({ mask }) => mask && !isDrawn(mask));
    const sized = recipes.map((recipe, index) =>
      sizedAt(gradeOf(level, index, count), recipe, aspect, outlines),
    );
    // No two share a seed, so any page can be drawn without those before it.
    const seedOf = (index: number, attempt: number): string =>
      numbered(kinds.at(index).seed, index + 1 + (attempt - 1) * count);
    const chosen: Exercise[] = [];
    return {
      count,
      samples: sized.map((recipe) => exerciseOf(recipe)),
      at(index) {
        const grade = gradeOf(level, index, count);
        return (chosen[index] ??= exerciseOf(
          pickedAt(grade, sized[index], (attempt) => seedOf(index, attempt)),
          levelAt(grade),
        ));
      },
    };
  }
  const ladder = level === 'rising' ? levelOption.choices : [level as LevelId];
  const levelOf = (index: number): LevelId =>
    ladder[
      count < ladder.length
        ? Math.round((index * (ladder.length - 1)) / Math.max(1, count - 1))
        : Math.floor((index * ladder.length) / count)
    ];
  const choose = (index: number, number: number): Exercise => {
    const base = { ...seeded(index, number), portrait: aspect < 1 };
    return exerciseOf(recipeAtLevel(levelOf(index), base.seed, base), levelOf(index));
  };
  const sortOf = (index: number): unknown => [levelOf(index), kinds.at(index)];
  return { count, samples: samplesOf(count, sortOf, choose), at: distinct(choose) };
}

type Choose = (index: number, number: number) => Exercise;

function samplesOf(count: number, sortOf: (index: number) => unknown, choose: Choose): Exercise[] {
  const lastOfSort = new Map(
    Array.from({ length: count }, (_, index) => [JSON.stringify(sortOf(index)), index]),
  );
  return [...lastOfSort.values()].map((index) => choose(index, index + 1));
}

function exerciseOf(recipe: Recipe, level?: LevelId): Exercise {
  const rules = recipe.rules === 'none' ? undefined : recipe.rules;
  // A plain maze may be large and is quick to make again. One with rules is the opposite.
  let kept: Maze | undefined;
  return {
    plan: planOf(recipe),
    recipe,
    // A word keeps the size at which it can be read, so its maze may be far from the level.
    level: isDrawn(recipe.mask) ? undefined : level,
    rules,
    bands: recipe.terrain > 0 ? NAMED_BANDS : undefined,
    link: writeLink(recipe),
    make: () => (rules ? (kept ??= generateMaze(recipe)) : generateMaze(recipe)),
  };
}

/** After so many repeats in a row, a recipe has no new maze to give. */
const MOST_REPEATS = 200;

/** Passes over a seed that would repeat a maze, and throws InputError where none is left. */
function distinct(choose: Choose): Series['at'] {
  // Finding a seed for a level takes many tries, and the answer keys need it again.
  const chosen: Exercise[] = [];
  const seen = new Set<string>();
  let tried = 0;
  const next = (): Exercise => {
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const exercise = choose(chosen.length, ++tried);
      // Without its recipe, a maze is known by its walls.
      const key = mazeKey({ ...exercise.make(), recipe: undefined });
      if (seen.has(key)) continue;
      seen.add(key);
      return exercise;
    }
    throw new InputError(say.worksheet.repeats(chosen.length));
  };
  return (index) => {
    while (chosen.length <= index) chosen.push(next());
    return chosen[index];
  };
}

function numbered(seed: string, number: number): string {
  if (number === 1) return seed;
  const suffix = `-${number}`;
  const stem = Array.from(seed).slice(0, LONGEST_SEED - suffix.length);
  return stem.join('') + suffix;
}
